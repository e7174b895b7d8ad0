import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Packs once for all the package's tests, since packing rewrites dist/. */
export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "voicec-pack-"));
  const printed = execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], {
    encoding: "utf8",
  });
  provide("tarball", join(folder, printed.trim().split("\n").at(-1)));
  return () => rmSync(folder, { recursive: true });
}
