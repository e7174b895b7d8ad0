import { project } from "./project.ts";

/** Imports files into a new project, as the pool `p`. */
export async function imported(files, ...args) {
  const site = project(files);
  const result = await site.run("import", "--name", "p", ...args);
  if (result.status !== 0) throw new Error(result.all);
  return {
    site,
    ...result,
    load: () => site.load("pools/p.ts"),
    text: (file = "index") => site.read(`content/pools/p/${file}.md`),
  };
}

/** Imports one value, saved as a.json. */
export function importedJson(value, ...args) {
  return imported({ "a.json": JSON.stringify(value) }, "a.json", ...args);
}
