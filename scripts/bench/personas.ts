// What one call of voicec/personas costs a server that opens a store for each request.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Library from "../../generator/personas.ts";
import { freshFolder, makeCorpus } from "./corpus.ts";
import { median } from "./measure.ts";
import { printRow } from "./report.ts";

const CALLS = 101;

async function cpuMs(call: (index: number) => Promise<boolean>): Promise<string> {
  const times: number[] = [];
  for (let index = 0; index < CALLS; index++) {
    const before = process.cpuUsage();
    if (!(await call(index))) throw new Error("The call did not do its work.");
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return `${median(times).toFixed(1)} ms`;
}

export async function timePersonas(): Promise<void> {
  const { openPersonas }: typeof Library = await import(pathToFileURL(resolve("dist/personas.js")).href);
  const projects = {
    "The showcase": ".",
    "Its personas, beside 1,000 files of lines": makeCorpus(1000).root,
  };
  for (const [index, [name, from]] of Object.entries(projects).entries()) {
    const root = freshFolder(`personas-${index}`);
    cpSync(join(from, "content"), join(root, "content"), { recursive: true });
    for (const path of ["content/personas", "voicec.yaml"])
      cpSync(path, join(root, path), { recursive: true });
    const open = (): Promise<Library.PersonaStore> => openPersonas({ root, overlay: "users/ann" });
    await (await open()).apply({ persona_clone: { from: "dreamer", to: "mine" } });
    const apply = await cpuMs(async (count) => {
      const patch = { persona: "mine", persona_shelves: { likes: { items: [`Tea ${count}`] } } };
      return (await (await open()).apply(patch)).written.length === 1;
    });
    const prompt = await cpuMs(
      async () => !!(await (await open()).prompt("mine"))?.includes(`Tea ${CALLS - 1}`),
    );
    printRow({ Project: name, "`apply`": apply, "`prompt`": prompt });
  }
}
