import type { SayOptions } from "../../operations/say.ts";
import { sayLines } from "../../operations/say.ts";
import type { Session, Status } from "../session.ts";

export async function run(
  session: Session,
  options: SayOptions,
  name: string,
  words: string[],
): Promise<Status> {
  const { cells, lines } = sayLines(session.workspace, name, words, options);
  if (lines.length === 0) session.say(cells.every((cell) => cell.silent) ? "(silent)" : "(no lines)");
  for (const { cell, text } of lines) session.say(cells.length === 1 ? text : `${cell}: ${text}`);
  return 0;
}
