import { orLeave } from "../../../authoring/asker.ts";
import { labelKey, labelOf, PART_KEYS, partCalled } from "../../../content/tone/labels.ts";
import type { Guide } from "../../../content/tone/model.ts";
import { Refusal, WrongCall } from "../../../diagnostics/failure.ts";
import { quote, suggest } from "../../../diagnostics/wording.ts";
import { findGuide, type GuideOptions, NO_GUIDE } from "../../../operations/guides.ts";
import { describeEnforced, describeJudgement } from "../../guide-rules.ts";
import type { Session, Status } from "../../session.ts";

async function offerToStart(session: Session, options: GuideOptions): Promise<Status> {
  if (!session.console.interactive) throw new Refusal(NO_GUIDE);
  const asker = await session.asker(NO_GUIDE);
  const choices = [
    { label: "Extract", description: "measure copy that you have published" },
    { label: "Interview", description: "answer nine questions" },
    { label: "Not now" },
  ];
  const choice = await orLeave(asker.one("This project has no tone guide yet. Make one?", choices));
  if (choice === "Interview") return (await import("./interview.ts")).run(session, options);
  if (choice !== "Extract") return 1;
  const path = await orLeave(
    asker.text("Which file or folder holds the copy?", {
      fault: (answer) => (answer ? undefined : "Give a path."),
    }),
  );
  return (await import("./extract.ts")).run(session, options, [path]);
}

function sectionOf(guide: Guide, name: string): string {
  const key = PART_KEYS.find((each) => each === name) ?? partCalled(name);
  if (key) return guide.parts[key]?.markdown ?? `${labelOf(key)} is not written yet in ${guide.source.path}.`;
  const prose = guide.prose.find(({ title }) => title && labelKey(title) === labelKey(name));
  if (prose) return prose.markdown;
  const names = ["rules", ...PART_KEYS, ...guide.prose.flatMap(({ title }) => title || [])];
  throw new WrongCall(`the guide has no section ${quote(name)}. ${suggest(name, names).help}`);
}

export async function run(session: Session, options: GuideOptions, words: string[]): Promise<Status> {
  const guide = findGuide(session, options);
  if (!guide) return offerToStart(session, options);
  const name = words.join(" ");
  if (["rules", "regles"].includes(labelKey(name)))
    session.say(...describeEnforced(guide), ...describeJudgement(guide));
  else session.print(`${(name === "" ? guide.source.text : sectionOf(guide, name)).trimEnd()}\n`);
  return 0;
}
