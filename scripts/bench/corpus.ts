import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const BENCH = resolve(".bench");
export const CLI = resolve("dist/cli.js");

export interface Corpus {
  readonly root: string;
  readonly files: number;
  readonly phrases: readonly string[];
  /** Every line as a reader sees it, sorted. */
  readonly lines: readonly string[];
}

const FILES_IN_POOL = 100;
const WORDS =
  "chào sếp hôm nay vườn mình xanh quá nắng lên rồi em vui ghê đi dạo nha cây vừa nở hoa ngủ ngon nhé bạn ghé chơi uống nước chút nào thong thả thôi gió mát".split(
    " ",
  );
// A phrase starts with a word that lines use, so that every matcher has near misses to rule out.
const NEVER_SAID =
  "thua kém tệ lười chót hỏng dở trễ quên tụt chậm yếu sai xấu buồn chán ghét giận phạt trách".split(" ");

export function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function linesFile({ root }: Pick<Corpus, "root">, index: number): string {
  return join(root, `content/pools/p${Math.floor(index / FILES_IN_POOL)}/scene${index % FILES_IN_POOL}.md`);
}

/** The same corpus every time: files of 10 headings with 3 lines each, under a length limit and some banned phrases. */
export function makeCorpus(files: number, phraseCount: number): Corpus {
  const root = join(BENCH, `corpus-${files}-${phraseCount}`);
  rmSync(root, { recursive: true, force: true });
  let seed = 1;
  const word = (): string => {
    seed = (seed * 48_271) % 2_147_483_647;
    return WORDS[seed % WORDS.length] as string;
  };
  const lines: string[] = [];
  const line = (): string => {
    const words = [...Array.from({ length: 8 }, word), `${lines.length}`];
    if (lines.length % 4 === 0) words[1] = "{name}";
    const emphasised = lines.length % 10 === 0;
    const finish = (): string => `${words.join(" ").replace(/^./, (first) => first.toUpperCase())}!`;
    lines.push(finish());
    if (emphasised) words[4] = `*${words[4]}*`;
    return `- ${finish()}\n`;
  };
  const names = (prefix: string, count: number): string[] =>
    Array.from({ length: count }, (_, index) => `${prefix}${index}`);
  const axes = `axes:\n  scene: [${names("scene", FILES_IN_POOL).join(", ")}]\n  event: [${names("event", 10).join(", ")}]`;
  for (let index = 0; index < files; index++) {
    const pool = `p${Math.floor(index / FILES_IN_POOL)}`;
    if (index % FILES_IN_POOL === 0)
      write(
        join(root, `content/pools/${pool}/index.md`),
        `---\nkind: pool\nlang: vi\n${axes}\nmaxLength: 80\nparams:\n  name: { max: 12 }\n---\n`,
      );
    const body = names("event", 10).map((event) => `\n## ${event}\n\n${line()}${line()}${line()}`);
    write(
      linesFile({ root }, index),
      `---\nkind: lines\npool: ${pool}\nwhen: { scene: scene${index % FILES_IN_POOL} }\n---\n${body.join("")}`,
    );
  }
  const phrases = NEVER_SAID.flatMap((second) =>
    [...new Set(WORDS)].map((first) => `${first} ${second}`),
  ).slice(0, phraseCount);
  write(
    join(root, "ref/tone-guide.md"),
    `---\nlang: vi\n---\n\n## Banned phrases\n\n${phrases.map((phrase) => `- "${phrase}"\n`).join("")}`,
  );
  write(join(root, "package.json"), '{ "type": "module" }\n');
  return { root, files, phrases, lines: lines.sort() };
}
