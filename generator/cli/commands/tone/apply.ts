import { dirname, join } from "node:path";
import { orLeave } from "../../../authoring/asker.ts";
import { describeFix, type Edited, editDraft } from "../../../authoring/tone/apply.ts";
import { optionsFor } from "../../../checks/drafts/front-matter.ts";
import type { Guide } from "../../../content/tone/model.ts";
import { findChannel } from "../../../content/tone/resolve.ts";
import { readToneSettings, SETTINGS_FILE, type ToneSettings } from "../../../content/tone/settings.ts";
import { Refusal, WrongCall } from "../../../diagnostics/failure.ts";
import { collect, type Finding, type Report } from "../../../diagnostics/finding.ts";
import { listOf, plural } from "../../../diagnostics/wording.ts";
import { describeTone } from "../../../emit/tone-prompt.ts";
import { displayPath, readSource, statOf } from "../../../host/disk.ts";
import { bytesAfterEdit } from "../../../host/resave.ts";
import { writeFiles } from "../../../host/write.ts";
import { channelFlag, type GuideOptions, langFlag, requireGuide } from "../../../operations/guides.ts";
import { readDraft } from "../../../syntax/formats.ts";
import type { Session, Status } from "../../session.ts";

export interface ApplyOptions extends GuideOptions {
  readonly write?: boolean;
}

function loadSettings(session: Session, guide: Guide): ToneSettings {
  const file = join(dirname(join(session.root, guide.source.path)), SETTINGS_FILE);
  const { value, findings } = collect((report) =>
    readToneSettings(statOf(file) && readSource(file, displayPath(session.root, file), report), report),
  );
  if (!value || findings.length > 0) throw new Refusal(`${SETTINGS_FILE} must be mended first`, findings);
  return value;
}

/** The channel matters only if some rule depends on it. */
async function askChannel(session: Session, guide: Guide, path: string): Promise<string | undefined> {
  if (!guide.rules.some((rule) => rule.channels || rule.notChannels)) return undefined;
  const asker = await session.asker(
    `this guide's rules depend on the channel. Pass --channel with ${listOf(
      guide.channels.map(({ name }) => name),
      "or",
    )}`,
  );
  return orLeave(
    asker.one(
      `Which channel is ${path} for?`,
      guide.channels.map((channel) => ({ label: channel.name, description: describeTone(channel) })),
    ),
  );
}

async function applyTo(
  session: Session,
  options: ApplyOptions,
  guide: Guide,
  settings: ToneSettings,
  given: string,
): Promise<Finding[]> {
  const faults: Finding[] = [];
  const report: Report = (finding) => void faults.push(finding);
  const strict = settings.strictness === "strict";
  if (given === "-" && options.write) throw new WrongCall("--write needs a file, not standard input");
  const source = await session.read(given, report);
  const draft = source && (await readDraft(source, report));
  const known =
    draft &&
    optionsFor(draft, guide, { channel: channelFlag(guide, options), lang: langFlag(options) }, report);
  if (!source || !known || faults.length > 0) throw new Refusal(`${given} must be mended first`, faults);
  const channel = known.channel ?? (await askChannel(session, guide, source.path));
  const row = channel === undefined ? undefined : findChannel(guide, channel);
  if (row)
    session.say(
      `Channel ${row.name} (${describeTone(row)}). Whether the draft has that tone is for you to judge.`,
      "",
    );

  const edited = (await editDraft(source, guide, { ...known, channel, fix: !strict }, report)) as Edited;
  const { fixed: fixes, drift } = edited;
  if (fixes.length > 0) {
    await session.showDiff(source.path, source.text, edited.source.text);
    if (settings.explain_edits) session.say(...fixes.map(describeFix), "");
    const file = options.write ? session.locate(given) : undefined;
    if (file) writeFiles([[file, bytesAfterEdit(file, source, edited.source)]], { precious: true });
  }
  const made = options.write ? "saved" : "not saved; add --write to save";
  const left =
    drift.length === 0
      ? ""
      : strict
        ? ` Strict mode flags ${drift.length}:`
        : ` Drift, left for you (${drift.length}):`;
  session.say(
    `${source.path}: ${fixes.length > 0 ? `${plural(fixes.length, "change")}, ${made}` : "no changes"}.${left}`,
    ...(left ? [""] : []),
  );
  return drift.map((finding) => ({ ...finding, severity: strict ? "error" : "warning" }));
}

export async function run(session: Session, options: ApplyOptions, paths: string[]): Promise<Status> {
  const guide = requireGuide(session, options);
  const settings = loadSettings(session, guide);
  const drift: Finding[][] = [];
  for (const given of paths) drift.push(await applyTo(session, options, guide, settings, given));
  return session.report(drift.flat());
}
