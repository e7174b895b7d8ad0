// Mutates a sound input of every reader for a while, and prints each input that throws or crawls.
import { READERS, type Reader, TOKENS, tryReader } from "./readers.ts";

const SLOW_MS = 2000;
const deadline = Date.now() + 1000 * Number(process.argv[2] ?? 60);
const below = (limit: number): number => Math.floor(Math.random() * limit);

function mutate(text: string): string {
  const at = below(text.length + 1);
  const lines = text.split("\n");
  const edits = [
    () => text.slice(0, at) + TOKENS[below(TOKENS.length)] + text.slice(at),
    () => text.slice(0, at) + TOKENS[below(TOKENS.length)]?.repeat(below(60)) + text.slice(at),
    () => text.slice(0, at) + text.slice(at + below(20)),
    () => text.slice(0, at) + text.slice(at).replace(/[\p{L}\d]+/u, () => TOKENS[below(TOKENS.length)] ?? ""),
    () => lines.toSpliced(below(lines.length), below(2), lines[below(lines.length)] ?? "").join("\n"),
    () => lines.toSpliced(below(lines.length), 1).join("\n"),
  ];
  return edits[below(edits.length)]?.() ?? text;
}

const seen = new Set<string>();
let runs = 0;
for (; Date.now() < deadline; runs++) {
  const reader = READERS[runs % READERS.length] as Reader;
  let text = reader.sample;
  for (let edits = 1 + below(6); edits > 0; edits--) text = mutate(text);
  const started = Date.now();
  const fault = await tryReader(reader, Buffer.from(text)).then(
    () => (Date.now() - started > SLOW_MS ? `slow in ${reader.name}` : undefined),
    (error: Error) => error.stack?.split("\n", 2).join(" "),
  );
  if (fault === undefined || seen.has(fault)) continue;
  seen.add(fault);
  console.log(`${reader.name}: ${fault}\n  ${JSON.stringify(text)}`);
}
console.log(`${runs} runs of ${READERS.length} readers; ${seen.size} distinct faults.`);
process.exitCode = seen.size > 0 ? 1 : 0;
