import { readAnswers } from "../../../authoring/tone/answers.ts";
import { interview } from "../../../authoring/tone/interview.ts";
import {
  enterProject,
  type GuideOptions,
  langFlag,
  refuseToOverwrite,
  saveGuide,
} from "../../../operations/guides.ts";
import type { Session, Status } from "../../session.ts";

export async function run(session: Session, options: GuideOptions & { answers?: string }): Promise<Status> {
  enterProject(session, options);
  refuseToOverwrite(session, options);
  const lang = langFlag(options);
  if (options.answers !== undefined) {
    saveGuide(
      session,
      options,
      await session.readAnswers(options.answers, (data, report) => readAnswers(data, lang, report)),
    );
  } else {
    const asker = await session.asker("the interview needs a terminal. Pass --answers FILE");
    asker.tell("Nine questions. Press Enter to skip one. Nothing is written until the end.");
    saveGuide(session, options, await interview(asker, lang));
  }
  return session.report([]);
}
