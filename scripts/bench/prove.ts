// A time counts only if the tool did the work.
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type Corpus, linesFile } from "./corpus.ts";
import { runOnce } from "./measure.ts";
import type { Builder, Job } from "./tools.ts";

/** Each builder's output holds the corpus's lines, and no others. */
export async function proveLines(
  corpus: Corpus,
  ...builders: readonly (Builder | undefined)[]
): Promise<void> {
  for (const builder of builders.filter((each) => each !== undefined)) {
    const { status, output } = runOnce(builder);
    if (status !== 0 || !isDeepStrictEqual((await builder.readLines()).sort(), corpus.lines))
      throw new Error(`${builder.name} did not give the corpus's lines:\n${output}`);
  }
}

/** Each job fails on a banned phrase in the corpus's last file. */
export function provePhrase(corpus: Corpus, ...jobs: readonly (Job | undefined)[]): void {
  const [file, phrase = ""] = [linesFile(corpus, corpus.files - 1), corpus.phrases.at(-1)];
  const original = readFileSync(file, "utf8");
  writeFileSync(file, `${original}- Ôi ${phrase} rồi! {#planted}\n`);
  for (const job of jobs.filter((each) => each !== undefined)) {
    const { status, output } = runOnce(job);
    if (status !== 1 || !output.includes(phrase))
      throw new Error(`${job.name} missed the planted phrase:\n${output}`);
  }
  writeFileSync(file, original);
}
