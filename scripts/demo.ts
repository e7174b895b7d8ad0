// Try it with --json, --quiet, --alone (no friends) and --fail.
import { fileURLToPath } from "node:url";
import { createFileMemory, createSpeaker } from "../generated/runtime/terminal.ts";
import { demoVoice } from "../generated/voices/demo.ts";
import { celebrate, FRIENDS, greetings } from "./demo-app.ts";

const has = (flag: string): boolean => process.argv.includes(flag);
const memory = createFileMemory(
  fileURLToPath(new URL("../node_modules/.cache/voicec-demo.json", import.meta.url)),
);
const speaker = createSpeaker(demoVoice, { memory });

function tour(): string {
  const sections = greetings();
  const news = celebrate(has("--alone") ? [] : FRIENDS);
  const print = has("--json")
    ? () => {}
    : (title: string, lines: readonly string[] = []) => console.log([title, ...lines].join("\n  "));
  if (has("--fail")) throw new Error("the garden could not be loaded");
  print("voicec demo");
  speaker.say("banner");
  for (const [title, lines] of Object.entries(sections)) print(`\n${title}`, lines);
  print(`\nNews of ${news.length} friends, oldest friendship first`, news);
  speaker.say(news.length > 0 ? "summary" : "empty");
  const summary = `${Object.values(sections).flat().length + news.length} lines`;
  print(`\nDrew ${summary}.`);
  if (has("--json")) console.log(JSON.stringify({ ...sections, news }, null, 2));
  return summary;
}

const summary = await speaker.guard(tour).catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
  return "nothing";
});
// After a failure, the speaker drops this by itself.
speaker.say("done", { action: "Tour", summary });
