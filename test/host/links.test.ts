import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { poolFile, project } from "../support/project.ts";

test("a link loop and a dead link get a clear message, and a sound link is followed", async () => {
  const site = project({ "elsewhere/p.md": poolFile("", "- a"), "content/sub/README.md": "" });
  for (const [name, target] of Object.entries({
    "dead.md": "nowhere",
    "self.md": "self.md",
    "sub/up": "..",
    linked: "../elsewhere",
  }))
    symlinkSync(target, site.path(`content/${name}`));
  expect(
    JSON.parse((await site.run("check", "--format", "json")).out).diagnostics.map(({ message }) => message),
  ).toEqual([
    "content/dead.md cannot be read: it is a link to something that does not exist",
    "content/self.md cannot be read: it is a link that leads back to itself",
    "content/sub/up cannot be read: it is a link that loops back to a folder which is read already",
  ]);
  expect((await site.run("say", "p")).out).toBe("a\n");
});
