import { join } from "node:path";
import { type GuideOutline, type WrittenGuide, writeGuide } from "../authoring/tone/guide-file.ts";
import type { Session } from "../cli/session.ts";
import { REFERENCE_GUIDE } from "../content/config.ts";
import { asLanguageTag } from "../content/schema.ts";
import type { Guide } from "../content/tone/model.ts";
import { findChannel } from "../content/tone/resolve.ts";
import { Refusal, WrongCall } from "../diagnostics/failure.ts";
import { hasErrors } from "../diagnostics/finding.ts";
import { listOf, quote, suggest } from "../diagnostics/wording.ts";
import { statOf } from "../host/disk.ts";
import { rootOfProject } from "../host/praxis.ts";
import { resolveRoot } from "../host/root.ts";
import { writeFiles } from "../host/write.ts";
import { pick } from "./pick.ts";

export interface GuideOptions {
  readonly path?: string;
  readonly project?: string;
  readonly guide?: string;
  readonly channel?: string;
  readonly lang?: string;
  readonly force?: boolean;
}

export const NO_GUIDE =
  'this project has no tone guide. Measure one from your copy with "voicec tone extract FILE...", or answer nine questions with "voicec tone interview"';

/** Moves the session to the project that `--path` or `--project` names. */
export function enterProject(session: Session, { path, project }: GuideOptions): void {
  const { cwd, env } = session.console;
  if (path !== undefined) session.root = resolveRoot(path, cwd);
  else if (project !== undefined) session.root = rootOfProject(project, env, cwd);
}

/** The guide for drafts, or nothing if the project has none. Faults in pools do not matter here; faults in guides do. */
export function findGuide(session: Session, options: GuideOptions): Guide | undefined {
  enterProject(session, options);
  const analysis = session.open().analyse("tone-guide");
  if (analysis.files.length === 0) return undefined;
  if (hasErrors(analysis.findings))
    throw new Refusal("the tone guide must be mended first", analysis.findings);
  const { guides } = analysis.project;
  if (options.guide !== undefined) return pick(guides, options.guide, "guide", analysis);
  const guide = guides.length === 1 ? guides[0] : guides.find(({ name }) => name === "tone-guide");
  if (!guide)
    throw new WrongCall(
      `this project has several guides. Choose one with --guide: ${listOf(
        guides.map(({ name }) => name),
        "or",
      )}.`,
    );
  return guide;
}

export function requireGuide(session: Session, options: GuideOptions): Guide {
  const guide = findGuide(session, options);
  if (!guide) throw new Refusal(NO_GUIDE);
  return guide;
}

export function channelFlag(guide: Guide, { channel }: GuideOptions): string | undefined {
  if (channel === undefined) return undefined;
  const found = findChannel(guide, channel);
  if (!found)
    throw new WrongCall(
      `the guide has no channel ${quote(channel)}. ${suggest(channel, guide.channels).help}`,
    );
  return found.name;
}

export function langFlag({ lang }: GuideOptions): string | undefined {
  const tag = lang === undefined ? undefined : asLanguageTag(lang);
  if (lang !== undefined && !tag)
    throw new WrongCall(`--lang takes a language tag, such as en or pt-BR, not ${quote(lang)}`);
  return tag;
}

/** Called before any question is asked, and again before writing. */
export function refuseToOverwrite(session: Session, { force }: GuideOptions): void {
  const twin = session
    .open()
    .analyse()
    .project.guides.find(
      ({ name, source }) => name.toLowerCase() === "tone-guide" && source.path !== REFERENCE_GUIDE,
    );
  if (twin) throw new Refusal(`${twin.source.path} is called tone-guide already. Rename or remove it first.`);
  if (!force && statOf(join(session.root, REFERENCE_GUIDE)))
    throw new Refusal(`${REFERENCE_GUIDE} exists already. Add --force to replace it.`);
}

export function saveGuide(session: Session, options: GuideOptions, outline: GuideOutline): WrittenGuide {
  const written = writeGuide(outline, session.open().config());
  refuseToOverwrite(session, options);
  writeFiles([[join(session.root, REFERENCE_GUIDE), written.source.text]], { precious: true });
  session.say(`Wrote ${REFERENCE_GUIDE}, as a draft. Parts marked TODO are for a person to write.`);
  return written;
}
