import { defaultSource, interviewEdit, interviewNew } from "../authoring/persona/interview.ts";
import { patchSchemaFor } from "../authoring/persona/patch-schema.ts";
import type { Plan, Roster } from "../authoring/persona/plan.ts";
import { editableOverlay, faultOfNewId, findPersona, twinOf } from "../authoring/persona/plan.ts";
import {
  askVoice,
  lockedAnswers,
  readVoiceAnswers,
  settleUnattended,
} from "../authoring/persona/voice-batch.ts";
import type { Persona, ShelfName } from "../content/persona/model.ts";
import { SHELVES } from "../content/persona/model.ts";
import { voiceFields } from "../content/persona/voice-fields.ts";
import { nameClash } from "../diagnostics/codes/settings.ts";
import { Refusal, WrongCall } from "../diagnostics/failure.ts";
import { hasErrors } from "../diagnostics/finding.ts";
import { quote } from "../diagnostics/wording.ts";
import { personaPrompt } from "../emit/persona-prompt.ts";
import type { Workspace } from "../host/workspace.ts";
import type { JsonObject } from "../syntax/data/tree.ts";
import type { Answering, Input } from "./inputs.ts";
import { readAnswersFile } from "./inputs.ts";
import { applyPatch, loadRoster } from "./patch.ts";
import { pick } from "./pick.ts";

/** A saved change, with what the person should know of how their answers were taken. */
export interface Saved extends Plan {
  readonly notices?: readonly string[];
}

export interface NewPersona {
  readonly id: string | undefined;
  readonly from?: string | undefined;
  readonly title?: string | undefined;
  readonly asIs?: boolean | undefined;
}

/** The personas, for uses that must not show or build on faulty ones. */
export function soundRoster(workspace: Workspace): Roster {
  const roster = loadRoster(workspace);
  if (hasErrors(roster.findings)) throw new Refusal("the personas must be mended first", roster.findings);
  return roster;
}

export function getPersona(roster: Roster, id: string): Persona {
  return pick(roster.personas, id, "persona", roster);
}

/** The persona with this id, if there is one. Only a mistake in its own file, or in one that it extends, refuses it. */
export function soundPersona({ personas, files, findings }: Roster, id: string): Persona | undefined {
  const persona = twinOf(personas, id);
  const sources = files.filter(({ names }) => !persona && names.includes(id)).map(({ source }) => source);
  for (let each = persona; each; each = each.parent) sources.push(each.source);
  const faults = findings.filter(({ rule, span, related }) =>
    // A clash is as much the fault of the other file, while a broken lock leaves the persona that holds it sound.
    [span, ...(rule === nameClash.id ? related.map((other) => other.span) : [])].some(({ source }) =>
      sources.includes(source),
    ),
  );
  if (hasErrors(faults)) throw new Refusal(`the persona ${quote(id)} cannot be read`, faults);
  return persona;
}

export function promptOf(
  roster: Roster,
  id: string,
  shelves: readonly ShelfName[] = SHELVES,
): string | undefined {
  const unknown = shelves.find((shelf) => !SHELVES.includes(shelf));
  if (unknown !== undefined)
    throw new RangeError(`shelf must be one of ${SHELVES.join(", ")}, not ${unknown}`);
  const persona = soundPersona(roster, id);
  return persona && personaPrompt(persona, shelves);
}

/** What a model needs to know in order to write a patch. */
export function personaContext(roster: Roster, persona: Persona | undefined) {
  const lockedIn = ({ locks }: Persona): string[] => locks.map(({ path }) => path);
  return {
    persona: persona?.name ?? null,
    persona_source: persona?.origin ?? null,
    persona_shelves: persona?.shelves ?? {},
    persona_controls: persona?.shelves.controls ?? {},
    persona_locked: persona ? lockedIn(persona) : [],
    personas: roster.personas.map((each) => ({
      id: each.name,
      title: each.title,
      source: each.origin,
      ...(each.locks.length > 0 && { locked: lockedIn(each) }),
    })),
    patch_schema: patchSchemaFor(roster, persona),
  };
}

function voiceFromFile(
  workspace: Workspace,
  persona: Persona | undefined,
  answers: Input,
  yes = false,
): ReturnType<typeof settleUnattended> {
  const fields = voiceFields(workspace.config());
  const given = readAnswersFile(workspace, answers, (data, report) => readVoiceAnswers(data, fields, report));
  return settleUnattended(new Map([...lockedAnswers(fields, persona), ...given]), fields, yes);
}

export async function createPersona(
  workspace: Workspace,
  given: NewPersona,
  { answers, yes, ask }: Answering,
): Promise<Saved> {
  const { id, title, asIs } = given;
  const roster = soundRoster(workspace);
  const fault = id === undefined ? undefined : faultOfNewId(roster, id, false);
  if (fault) throw new Refusal(fault);
  if (given.from !== undefined) findPersona(roster, given.from);
  if (!asIs && !answers) {
    const asker = await ask(
      "the interview needs a terminal. Pass --as-is to clone with no questions, or --answers FILE",
    );
    const patch = await interviewNew(asker, roster, { id, from: given.from });
    return applyPatch(workspace, () => ({ ...patch, title: patch.title ?? title }));
  }
  const from = given.from ?? defaultSource(roster);
  if (id === undefined) throw new WrongCall("give the new persona's id, since no question will be asked");
  if (asIs && from === undefined) throw new WrongCall("say which persona to clone, with --from");
  const original = from === undefined ? undefined : findPersona(roster, from);
  const voice = answers ? voiceFromFile(workspace, original, answers, yes) : undefined;
  const patch = { clone: { from, to: id, overwrite: false }, title, shelves: voice?.shelves };
  return { ...(await applyPatch(workspace, () => patch)), notices: voice?.notices };
}

export async function setVoice(
  workspace: Workspace,
  id: string,
  { answers, yes, ask }: Answering,
): Promise<Saved> {
  const roster = loadRoster(workspace);
  const persona = editableOverlay(roster, id);
  const fields = voiceFields(roster.config);
  const asked = async (): Promise<JsonObject> =>
    askVoice(
      await ask("these questions need a terminal. Pass --answers FILE"),
      fields,
      persona.shelves,
      lockedAnswers(fields, persona),
    );
  const { shelves, notices } = answers
    ? voiceFromFile(workspace, persona, answers, yes)
    : { shelves: await asked(), notices: [] };
  return { ...(await applyPatch(workspace, () => ({ target: id, shelves }))), notices };
}

export async function revisePersona(workspace: Workspace, id: string, answering: Answering): Promise<Saved> {
  if (answering.answers) return setVoice(workspace, id, answering);
  const roster = loadRoster(workspace);
  const persona = editableOverlay(roster, id);
  const asker = await answering.ask(
    'the interview needs a terminal. Pass --answers FILE, or use "voicec persona apply"',
  );
  const patch = await interviewEdit(asker, roster, persona);
  return applyPatch(workspace, () => patch);
}
