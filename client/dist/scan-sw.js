(() => {
  var define_release_default = { version: "f4f31c3badac826b", entry: "assets/scan-BhDbmVvR.js", files: ["/assets/CrashBoundary-BHi4R0lO.js", "/assets/CrashBoundary-BnQg8nbw.css", "/assets/Dialog-DzqgBmve.js", "/assets/_commonjsHelpers-CqkleIqs.js", "/assets/client-BZS_gL-i.js", "/assets/cs-BB8GyiO3.js", "/assets/cs-D6VyV9KZ.js", "/assets/de-B8tiW2q8.js", "/assets/de-BlptBSlA.js", "/assets/en-BPW3FBxk.js", "/assets/en-D6SH4mRe.js", "/assets/figtree-latin-ext-wght-normal-DCwSJGxG.woff2", "/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2", "/assets/follow-DCfZu-Jm.js", "/assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2", "/assets/fraunces-latin-wght-normal-rT_7SC_4.woff2", "/assets/fraunces-vietnamese-wght-normal-C9DpIQ5T.woff2", "/assets/headings-latin-ext-D_8_EzY3.woff2", "/assets/headings-latin-wX32GgTz.woff2", "/assets/index-Bw2Sdgbd.js", "/assets/plural-nC126s4H.js", "/assets/randomId-D3iJ6Csv.js", "/assets/request-DFXxd5V7.js", "/assets/scan-BhDbmVvR.js", "/assets/scan-utoQZarK.css", "/assets/sha2-DrpYcH14.js", "/assets/text-latin-D-htI0n8.woff2", "/assets/text-latin-ext-CEZ6sK0f.woff2", "/assets/useWakeLock-DIaHpwf-.js", "/assets/wake-B4Zu2SR-.js", "/assets/zxing_reader-DphUacma.wasm", "/favicon.svg", "/scan-icon-192.png", "/scan-icon-512.png", "/scan.webmanifest"] };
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
