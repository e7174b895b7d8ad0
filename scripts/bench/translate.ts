import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { freshFolder, names, write } from "./corpus.ts";
import { runOnce } from "./measure.ts";
import { printRow } from "./report.ts";
import { voicec } from "./tools.ts";

const FILES_IN_POOL = 100;
const FRENCH = "content/p/fr.md";

/** One pool of English lines, three to a cell, under a length limit and a ban. */
function makePool(lines: number): string {
  const root = freshFolder(`translate-${lines}`);
  const [scenes, events] = [names("scene", FILES_IN_POOL), names("event", lines / FILES_IN_POOL / 3)];
  const settings =
    "maxLength: 80\nparams: { name: { max: 12 } }\nrules: [{ id: r, why: Kind., ban: [lazy, zut] }]";
  write(
    join(root, "content/p/index.md"),
    `---\nkind: pool\naxes:\n  locale: [en, fr]\n  scene: [${scenes}]\n  event: [${events}]\nfallback: { locale: en }\n${settings}\n---\n`,
  );
  let count = 0;
  const line = (): string =>
    `- Hello {name}, the garden has grown ${++count} leaves today. {#line${count}}\n`;
  for (const scene of scenes) {
    const body = events.map((event) => `\n## ${event}\n\n${line()}${line()}${line()}`).join("");
    write(
      join(root, `content/p/${scene}.md`),
      `---\nkind: lines\npool: p\nwhen: { locale: en, scene: ${scene} }\n---\n${body}`,
    );
  }
  return root;
}

/** Gives every row a translation that starts with `greeting`. */
const FILLERS: Readonly<Record<string, (file: string, greeting: string) => string>> = {
  csv: (file, greeting) => file.replace(/"Hello (.*?)",(?:"[^"]*")?,/g, `"Hello $1","${greeting} $1",`),
  xliff: (file, greeting) =>
    file.replace(
      /Hello (.*)<\/source>(?:\s*<target.*)?/g,
      `Hello $1</source><target>${greeting} $1</target>`,
    ),
};

/** One round trip that adds every translation, and one that rewords them all. */
function timeRound(root: string, lines: number, format: string): number[] {
  const run = (...args: string[]): number => {
    const { status, output, cpuMs } = runOnce(voicec(root, "translate", ...args), true);
    if (status !== 0) throw new Error(output.slice(-2000));
    write(join(root, "printed"), output);
    return cpuMs;
  };
  rmSync(join(root, FRENCH), { force: true });
  const [first = [], second = []] = ["Salut", "Bonjour"].map((greeting) => {
    const exported = run("export", "p", "--locale", "fr", "--to", format);
    write(join(root, "back"), FILLERS[format]?.(readFileSync(join(root, "printed"), "utf8"), greeting) ?? "");
    const imported = run("import", "back");
    if (readFileSync(join(root, FRENCH), "utf8").split(`- ${greeting} `).length !== lines + 1)
      throw new Error("the import did not write every line");
    return [exported, imported];
  });
  return [...first, ...second.slice(1)];
}

export function timeTranslation(): void {
  for (const lines of [3000, 30_000]) {
    const root = makePool(lines);
    for (const format of Object.keys(FILLERS)) {
      const [exported, added, reworded] = timeRound(root, lines, format).map(
        (ms) => `${(ms / 1000).toFixed(1)} s`,
      );
      printRow({
        Lines: lines.toLocaleString("en"),
        Format: format.toUpperCase(),
        Export: exported,
        "Import, all new": added,
        "Import, all reworded": reworded,
      });
    }
  }
}
