import { defaultSource, interviewNew } from "../../../authoring/persona/interview.ts";
import { faultOfNewId, findPersona } from "../../../authoring/persona/plan.ts";
import { Refusal, WrongCall } from "../../../diagnostics/failure.ts";
import { type AnswerOptions, savePatch, soundRoster, voiceFromFile } from "../../../operations/personas.ts";
import type { Session, Status } from "../../session.ts";

interface Options extends AnswerOptions {
  readonly from?: string;
  readonly asIs?: boolean;
  readonly title?: string;
}

export async function run(session: Session, options: Options, id: string | undefined): Promise<Status> {
  const roster = soundRoster(session);
  const fault = id === undefined ? undefined : faultOfNewId(roster, id, false);
  if (fault) throw new Refusal(fault);
  if (options.from !== undefined) findPersona(roster, options.from);
  if (!options.asIs && options.answers === undefined) {
    const asker = await session.asker(
      "the interview needs a terminal. Pass --as-is to clone with no questions, or --answers FILE",
    );
    const patch = await interviewNew(asker, roster, { id, from: options.from });
    return savePatch(session, () => ({ ...patch, title: patch.title ?? options.title }));
  }
  const from = options.from ?? defaultSource(roster);
  if (id === undefined) throw new WrongCall("give the new persona's id, since no question will be asked");
  if (options.asIs && from === undefined) throw new WrongCall("say which persona to clone, with --from");
  const shelves =
    options.answers === undefined
      ? undefined
      : await voiceFromFile(session, roster, options.answers, options.yes);
  return savePatch(session, () => ({
    clone: { from, to: id, overwrite: false },
    title: options.title,
    shelves,
  }));
}
