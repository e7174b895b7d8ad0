// Whether the two shortcuts around a parser pay: each command runs as it is, and with its shortcut taken out.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleForNode } from "../bundle-node.ts";
import { freshFolder, makeCorpus, write } from "./corpus.ts";
import { race } from "./measure.ts";
import { cost, printRow } from "./report.ts";

/** Bundles the command line, with one piece of its source replaced. */
async function bundle(name: string, cut?: { from: string; to: string }): Promise<string> {
  let cuts = 0;
  const load = ({ path }: { path: string }) => {
    const text = readFileSync(path, "utf8");
    const contents = cut ? text.replace(cut.from, cut.to) : text;
    if (contents !== text) cuts++;
    return { contents, loader: "ts" as const };
  };
  const home = freshFolder(name);
  cpSync("package.json", join(home, "package.json"));
  await bundleForNode(join(home, "dist"), {
    plugins: [{ name, setup: (build) => build.onLoad({ filter: /syntax.*\.ts$/ }, load) }],
  });
  if (cut && cuts !== 1) throw new Error(`The source no longer holds "${cut.from}" once.`);
  return join(home, "dist/cli.js");
}

export async function timeShortcuts(): Promise<void> {
  const asItIs = await bundle("as-it-is");
  const fullYaml = await bundle("full-yaml", { from: "readPlainYaml(yaml) ?? ", to: "" });
  const oneParse = await bundle("one-parse", { from: "const WINDOW = 4_000", to: "const WINDOW = Infinity" });
  function compare(work: string, shortcut: string, without: string, cwd: string, args: string[]): void {
    const job = (cli: string) => ({ name: cli, cwd, command: [process.execPath, cli, ...args] });
    const { short, long } = race({ short: job(asItIs), long: job(without) }, 3, true);
    printRow({
      Work: work,
      Shortcut: shortcut,
      "With it": cost(short, "cpuMs"),
      "Without it": cost(long, "cpuMs"),
    });
  }
  for (const files of [1000, 10_000])
    compare(
      `\`check\`, ${files.toLocaleString("en")} files`,
      "Plain YAML",
      fullYaml,
      makeCorpus(files).root,
      ["check"],
    );

  const { root } = makeCorpus(1);
  const manual = readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => readFileSync(join("docs", name), "utf8"))
    .join("\n")
    .replaceAll("voicec allow", "allow");
  const drafts = {
    "1 MB of this manual": manual.repeat(Math.round(1e6 / manual.length)),
    "a list of 10,000 items": "- An *item* of a list\n".repeat(10_000),
  };
  for (const [name, text] of Object.entries(drafts)) {
    // A draft that speaks to voicec is parsed whole, which is what windows are for.
    write(join(root, "draft.md"), `\`<!-- voicec\`\n\n${text}`);
    compare(`\`lint\`, ${name}`, "Windows", oneParse, root, ["lint", "draft.md"]);
  }
}
