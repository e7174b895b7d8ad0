// Measures voicec beside its peers. Name some of the parts below to run only those.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { timeDraw, timeTypeCheck } from "./app.ts";
import { BENCH, type Corpus, linesFile, makeCorpus } from "./corpus.ts";
import { timeEdit } from "./editor.ts";
import { timeLint } from "./lint.ts";
import { race, runOnce, type Sample, verdict } from "./measure.ts";
import { timePersonas } from "./personas.ts";
import { timeShortcuts } from "./shortcuts.ts";
import { type Builder, contentCollections, type Job, vale, velite, voicec } from "./tools.ts";
import { timeTranslation } from "./translate.ts";
import { timeWatch } from "./watch.ts";

const PHRASES = 50;

/** A time counts only if the tool did the work. */
async function proveLines(corpus: Corpus, builder: Builder): Promise<void> {
  const { output } = runOnce(builder);
  if (!isDeepStrictEqual((await builder.readLines()).sort(), corpus.lines))
    throw new Error(`${builder.name} did not give the corpus's lines:\n${output}`);
}

function provePhrase(corpus: Corpus, job: Job): void {
  const [file, phrase = ""] = [linesFile(corpus, corpus.files - 1), corpus.phrases.at(-1)];
  const original = readFileSync(file, "utf8");
  writeFileSync(file, `${original}- Ôi ${phrase} rồi!\n`);
  const { status, output } = runOnce(job);
  writeFileSync(file, original);
  if (status !== 1 || !output.includes(phrase))
    throw new Error(`${job.name} missed the planted phrase:\n${output}`);
}

async function timeBuilds(files: number, rounds: number): Promise<Record<string, Sample | undefined>> {
  const corpus = makeCorpus(files, PHRASES);
  const builders = [voicec(corpus, "build"), velite(corpus), contentCollections(corpus)].filter(
    (each) => each !== undefined,
  );
  const checkers = [voicec(corpus, "check"), vale(corpus)].filter((each) => each !== undefined);
  for (const builder of builders) await proveLines(corpus, builder);
  for (const job of [voicec(corpus, "build"), ...checkers]) provePhrase(corpus, job);
  const jobs = [...builders, ...checkers];
  const samples = race(jobs, rounds, true);
  const results = Object.fromEntries(jobs.map(({ name }, index) => [name, samples[index]]));
  const cells = ["voicec build", "Velite", "Content Collections", "voicec check", "Vale"].map((name) => {
    const { ms, megabytes } = results[name] ?? {};
    return ms === undefined
      ? "skipped"
      : `${(ms / 1000).toFixed(2)} s${megabytes ? `, ${Math.round(megabytes)} MB` : ""}`;
  });
  console.log(`| ${files.toLocaleString("en")} | ${cells.join(" | ")} |`);
  return results;
}

function targetsHeader(): void {
  console.log("\n| Measure | voicec | Other | Ratio | At most | |\n|---|---|---|---|---|---|");
}

const PARTS: Record<string, () => Promise<void> | void> = {
  async build() {
    console.log(
      "\n| Files | voicec build | Velite | Content Collections | voicec check | Vale |\n|---|---|---|---|---|---|",
    );
    const [, middle, large] = [
      await timeBuilds(100, 5),
      await timeBuilds(1000, 5),
      await timeBuilds(10_000, 3),
    ];
    const [ours, oursLarge] = [middle["voicec build"] as Sample, large["voicec build"] as Sample];
    targetsHeader();
    verdict("Cold build, 1,000 files, against Velite", ours.ms, middle.Velite?.ms, 1 / 3);
    verdict("Cold build, 10,000 files, against Velite", oursLarge.ms, large.Velite?.ms, 1 / 5);
    verdict("Its peak memory, against Velite", oursLarge.megabytes, large.Velite?.megabytes, 1, "MB");
    verdict("`check`, 1,000 files, against Vale", middle["voicec check"]?.ms ?? 0, middle.Vale?.ms, 1);
    verdict("10,000 files, against 1,000", oursLarge.ms, ours.ms, 11);
  },
  phrases() {
    const corpora = [makeCorpus(1000, PHRASES * 10), makeCorpus(1000, PHRASES)];
    for (const corpus of corpora) provePhrase(corpus, voicec(corpus, "build"));
    const [many, few] = race(
      corpora.map((corpus) => voicec(corpus, "build")),
      7,
    );
    verdict("500 banned phrases, against 50", many?.ms ?? 0, few?.ms, 1.5);
  },
  async watch() {
    const corpus = makeCorpus(1000, PHRASES);
    const peer = velite(corpus);
    const ours = await timeWatch(corpus, voicec(corpus, "build"), "generated/pools/p0.ts");
    verdict(
      "Watch, from save to written module, against Velite",
      ours,
      peer && (await timeWatch(corpus, peer, ".velite/lines.json")),
      1 / 2,
    );
  },
  async editor() {
    verdict(
      "From an edit to its finding, 1,000 files, against 50 ms",
      await timeEdit(makeCorpus(1000, PHRASES)),
      50,
      1,
    );
  },
  showcase() {
    const root = join(BENCH, "showcase");
    for (const path of ["content", "voicec.yaml"]) cpSync(path, join(root, path), { recursive: true });
    const [ours, node] = race(
      [voicec({ root }, "build"), { name: "node", cwd: root, command: [process.execPath, "-e", "0"] }],
      21,
    );
    verdict("Cold build of the showcase, against `node -e 0`", ours?.ms ?? 0, node?.ms, 6);
  },
  async types() {
    const corpus = makeCorpus(1000, PHRASES);
    await proveLines(corpus, voicec(corpus, "build"));
    timeTypeCheck(corpus);
  },
  draw: timeDraw,
  lint: timeLint,
  shortcuts: timeShortcuts,
  translate: timeTranslation,
  personas: timePersonas,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.some((name) => !(name in PARTS))) throw new Error(`Choose from: ${Object.keys(PARTS).join(", ")}`);
console.log(`Node ${process.version}; ${cpus().length} × ${cpus()[0]?.model}`);
if (!["build", "shortcuts", "translate", "personas"].includes(chosen[0] ?? "")) targetsHeader();
for (const name of chosen) await PARTS[name]?.();
