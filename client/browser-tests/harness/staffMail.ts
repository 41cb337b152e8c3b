import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Usher } from "./usher";

/** Waits for a mail with a link that sets a password, other than the `known` link, and returns the link. */
export async function mailedPasswordLink(usher: Usher, address: string, known?: string): Promise<string> {
  const folder = join(usher.data, "mail");
  const read = () =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.endsWith(".eml"))
      // Quoted-printable text breaks its long lines, and escapes the equals sign.
      .map((name) =>
        readFileSync(join(folder, name), "utf8")
          .replace(/=\r?\n/g, "")
          .replaceAll("=3D", "="),
      )
      .filter((mail) => /^To:.*/m.exec(mail)?.[0].includes(address))
      .map((mail) => /http\S+#password=[\w.-]+/.exec(mail)?.[0])
      .find((link) => link && link !== known) ?? "";
  await expect.poll(read).not.toBe("");
  return read();
}
