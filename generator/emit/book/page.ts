import { holdsAnything } from "../../content/persona/merge.ts";
import { type Persona, SHELVES } from "../../content/persona/model.ts";
import { rulesInForce } from "../../content/pool/grid.ts";
import type { Pool } from "../../content/pool/model.ts";
import {
  localeLabel,
  type Pair,
  pairsOf,
  type TranslationStatus,
  trackedLocales,
} from "../../content/pool/translations.ts";
import type { Project } from "../../content/project.ts";
import { describeChannels, describeScope, describeTest } from "../../content/rules/describe.ts";
import type { Rule } from "../../content/rules/model.ts";
import { labelOf } from "../../content/tone/labels.ts";
import type { Guide } from "../../content/tone/model.ts";
import { isObject, type JsonObject } from "../../syntax/data/tree.ts";
import { oneLine } from "../../syntax/markdown/blocks.ts";
import { docsNotice } from "../docs/page.ts";
import { callOf } from "../docs/pool-calls.ts";
import { toRuntimeLine, toRuntimePool } from "../modules/pool-data.ts";
import { runtimeRules } from "../modules/tone.ts";
import { voiceExport } from "../modules/voice.ts";
import { spoken } from "../persona-prompt.ts";
import { toneCells } from "../tone-table.ts";
import type { Book, BookGuide, BookPersona, BookPool, BookRule, BookTranslation } from "./model.ts";

/** The page's bundled script and style. */
export interface BookAssets {
  readonly script: string;
  readonly style: string;
}

function toRule(rule: Rule, scope: string): BookRule {
  return { id: rule.id, scope, test: describeTest(rule), why: rule.why };
}

/** A new locale lacks every line, and the page need not hold them all again. */
const MOST_TO_DO = 100;

function toTranslation(pool: Pool, locale: number): BookTranslation {
  const pairs = pairsOf(pool, locale);
  const having = (wanted: TranslationStatus): Pair[] => pairs.filter(({ status }) => status === wanted);
  const [missing, stale] = [having("missing"), having("stale")];
  return {
    locale: localeLabel(pool, locale),
    counts: { missing: missing.length, stale: stale.length, done: having("done").length },
    todo: [...stale, ...missing]
      .slice(0, MOST_TO_DO)
      .map(({ source, translation }) => ({ source: source.text, stale: translation?.text })),
  };
}

function toPool(pool: Pool): BookPool {
  const rules = rulesInForce(pool);
  return {
    title: pool.title ?? pool.name,
    call: pool.isVoice ? voiceExport(pool) : callOf(pool),
    isVoice: !!pool.isVoice,
    about: pool.notes
      .filter(({ selection }) => !selection.some(Boolean))
      .flatMap(({ markdown }) => markdown.split(/\n\s*\n/).map(oneLine)),
    data: toRuntimePool(pool),
    waiting: Object.fromEntries(
      pool.cells
        .filter(({ lender, lines }) => lender && lines.length > 0)
        .map(({ index, lines }) => [index, lines.map((line) => toRuntimeLine(pool, line))]),
    ),
    translations: trackedLocales(pool).map((locale) => toTranslation(pool, locale)),
    axes: pool.axes.map(({ name, groups, stride }) => ({
      name,
      labels: groups.map(({ label }) => label),
      stride,
    })),
    params: pool.params.map(({ name, type, values, optional, when }) => ({
      name,
      type,
      values,
      optional,
      when: pool.axes.map((_, position) => when[position] ?? null),
    })),
    rules: rules.map((rule) =>
      toRule(rule, rule.guide ? `from the guide ${rule.guide.name}` : describeScope(pool, rule)),
    ),
  };
}

function toGuide(guide: Guide): BookGuide {
  return {
    name: guide.name,
    title: guide.title,
    lang: guide.lang,
    parts: (["identity", "belief", "audience", "traits", "contrasts", "examples"] as const).flatMap((key) =>
      guide.parts[key] ? [[labelOf(key), guide.parts[key].text] as const] : [],
    ),
    channels: guide.channels.map(toneCells),
    rules: guide.rules.map((rule) => toRule(rule, describeChannels(rule))),
    textRules: runtimeRules(guide),
  };
}

function shelfLines({ notes, items, ...fields }: JsonObject): string[] {
  const described = Object.entries(fields).filter(([, value]) => holdsAnything(value));
  return [
    ...described.map(([key, value]) =>
      isObject(value) && "min" in value
        ? `${spoken({ [key]: value.value ?? "" })} (${value.min} to ${value.max})`
        : spoken({ [key]: value }),
    ),
    ...[notes, items].flat().flatMap((text) => (text ? spoken(text) : [])),
  ];
}

function toPersona({ name, title, origin, shelves }: Persona, active: string | undefined): BookPersona {
  return {
    title,
    caption: [name, origin, ...(name === active ? ["active"] : [])].join(" · "),
    shelves: Object.fromEntries(SHELVES.map((shelf) => [shelf, shelfLines(shelves[shelf])])),
  };
}

/** The one place where users' text is escaped for HTML: it goes in as JSON, and the script sets it as text. */
function embed(book: Book): string {
  return JSON.stringify(book).replace(
    /[<\u007f-\u009f\u2028\u2029]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** One page that needs no network and no other file. */
export function bookPage(
  { config, pools, voices, guides, personas, activePersona }: Project,
  { script, style }: BookAssets,
): string {
  const book: Book = {
    pools: [...pools, ...voices].map(toPool),
    guides: guides.map(toGuide),
    personas: personas.map((each) => toPersona(each, activePersona)),
  };
  return `<!doctype html>
<!-- ${docsNotice(`${config.content}/`)} -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<title>Voice book</title>
<link rel="icon" href="data:,">
<style>${style.trim()}</style>
</head>
<body>
<noscript>The voice book needs JavaScript. The same content is in index.md, beside this file.</noscript>
<script type="application/json" id="book">${embed(book)}</script>
<script>${script.trim()}</script>
</body>
</html>
`;
}
