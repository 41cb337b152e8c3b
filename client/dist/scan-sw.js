(() => {
  var define_release_default = { version: "b2e502008cd6124b", entry: "assets/scan-DoD13Vqs.js", files: ["/assets/CrashBoundary-BAvfuA--.js", "/assets/CrashBoundary-BnQg8nbw.css", "/assets/Dialog-B9v2XfXs.js", "/assets/_commonjsHelpers-CqkleIqs.js", "/assets/client-BZS_gL-i.js", "/assets/cs-BB8GyiO3.js", "/assets/cs-D6VyV9KZ.js", "/assets/de-B8tiW2q8.js", "/assets/de-BlptBSlA.js", "/assets/en-BPW3FBxk.js", "/assets/en-D6SH4mRe.js", "/assets/figtree-latin-ext-wght-normal-DCwSJGxG.woff2", "/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2", "/assets/follow-DX6DLOoU.js", "/assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2", "/assets/fraunces-latin-wght-normal-rT_7SC_4.woff2", "/assets/fraunces-vietnamese-wght-normal-C9DpIQ5T.woff2", "/assets/headings-latin-ext-D_8_EzY3.woff2", "/assets/headings-latin-wX32GgTz.woff2", "/assets/index-xYzTgXXL.js", "/assets/plural-nC126s4H.js", "/assets/randomId-BXOx8rzy.js", "/assets/request-DO54zdHi.js", "/assets/scan-DoD13Vqs.js", "/assets/scan-utoQZarK.css", "/assets/sha2-Cf2Du4v7.js", "/assets/text-latin-D-htI0n8.woff2", "/assets/text-latin-ext-CEZ6sK0f.woff2", "/assets/useWakeLock-DcAhlB5W.js", "/assets/wake-BMuEcdRP.js", "/assets/zxing_reader-DphUacma.wasm", "/favicon.svg", "/scan-icon-192.png", "/scan-icon-512.png", "/scan.webmanifest"] };
  const worker = self;
  const prefix = "usher-scanner-";
  const cacheName = prefix + define_release_default.version;
  async function download() {
    const page = await fetch("/scan", { cache: "no-cache" });
    if (!(await page.clone().text()).includes(define_release_default.entry))
      throw new Error("The page is of another version.");
    const cache = await caches.open(cacheName);
    await cache.addAll(define_release_default.files);
    await cache.put("/scan", page);
  }
  async function dropOtherVersions() {
    for (const name of await caches.keys()) {
      if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
    }
    await worker.clients.claim();
  }
  worker.addEventListener("install", (event) => event.waitUntil(download()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
  worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
  worker.addEventListener("fetch", (event) => {
    const path = new URL(event.request.url).pathname.replace(/\/$/, "");
    if (path !== "/scan" && !define_release_default.files.includes(path)) return;
    event.respondWith(
      caches.match(path, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request))
    );
  });
})();
