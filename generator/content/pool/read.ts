import { lineTooLong, lostLine } from "../../diagnostics/codes/lines.ts";
import { badFrontMatter, badName } from "../../diagnostics/codes/settings.ts";
import type { Report } from "../../diagnostics/finding.ts";
import type { Source, Span } from "../../diagnostics/source.ts";
import { firstLineOf } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { type DataMap, type DataNode, entriesOf, fieldOf, itemsOf } from "../../syntax/data/tree.ts";
import { isParamName } from "../../syntax/line/parse.ts";
import type { FrontMatter } from "../../syntax/markdown/front-matter.ts";
import { type OutlineEntry, readOutline } from "../../syntax/markdown/outline.ts";
import { checkModuleName, nameOf } from "../names.ts";
import type { Rule } from "../rules/model.ts";
import { readRules } from "../rules/read.ts";
import { validate } from "../validate.ts";
import { readAxes } from "./axes.ts";
import type { Axis, Doubt, Fallback, Param, Pool, PoolRule } from "./model.ts";
import { linesSchema, poolSchema, rulesReadApart } from "./schema.ts";
import { readSelector } from "./selector.ts";

/** A pool as its own file declares it, before any line is placed. */
export interface PoolDocument extends Omit<Pool, "title" | "cells" | "passages" | "notes" | "files"> {
  readonly source: Source;
  readonly outline: readonly OutlineEntry[];
}

export interface LinesDocument {
  readonly kind: "lines";
  readonly source: Source;
  readonly pool: string;
  readonly poolSpan: Span;
  readonly when: DataNode | undefined;
  readonly outline: readonly OutlineEntry[];
}

const DEFAULT_VARIANTS = 3;
const settingsSchema = poolSchema.extend(rulesReadApart);

/** The `rules` and `maxLength` of a pool or voice, with their selectors resolved. */
export function readOwnRules(
  data: DataMap,
  maxLength: number | undefined,
  axes: readonly Axis[],
  doubted: Set<Doubt>,
  report: Report,
): PoolRule[] {
  const declared: Rule[] = readRules(fieldOf(data, "rules"), report);
  const rules = declared.flatMap((rule): PoolRule[] => {
    const only = readSelector(rule.when, axes, report);
    const not = rule.unless && readSelector(rule.unless, axes, report);
    return only && (not || !rule.unless) ? [{ ...rule, only, not }] : [];
  });
  if (rules.length < itemsOf(fieldOf(data, "rules")).length) doubted.add("rules");
  const span = fieldOf(data, "maxLength")?.span;
  if (maxLength === undefined || !span) return rules;
  const { id, why } = lineTooLong;
  return [
    { type: "maxLength", limit: maxLength, id, why, span, builtIn: true, only: [], not: undefined },
    ...rules,
  ];
}

function readFallback(
  node: DataNode | undefined,
  axes: readonly Axis[],
  report: Report,
): Fallback | undefined {
  if (node && entriesOf(node).length !== 1) {
    report(
      badFrontMatter(
        firstLineOf(node.span),
        "a fallback names exactly one axis",
        "Write it as { locale: en }.",
      ),
    );
    return undefined;
  }
  const selection = readSelector(node, axes, report);
  const axis = selection?.findIndex(Boolean) ?? -1;
  const group = selection?.[axis]?.[0];
  return group === undefined ? undefined : { axis, group };
}

export function readPool(
  source: Source,
  { data, bodyStart }: FrontMatter,
  report: Report,
): PoolDocument | undefined {
  const { value: settings, doubted: mistakes } = validate(settingsSchema, data, report);
  const named = nameOf(source, data, "name");
  checkModuleName(named, "pool", report);
  const axes = settings && !mistakes.has("axes") ? readAxes(fieldOf(data, "axes"), report) : undefined;
  if (!settings || !axes || mistakes.has("name")) return undefined;

  const doubted = new Set<Doubt>(mistakes);
  const sound = (key: Doubt): DataNode | undefined => (doubted.has(key) ? undefined : fieldOf(data, key));
  const reportUnder =
    (key: Doubt): Report =>
    (finding) => {
      doubted.add(key);
      report(finding);
    };
  const silent = itemsOf(sound("silent")).flatMap((node) => {
    const selection = readSelector(node, axes, reportUnder("silent"));
    return selection ? { selection, span: firstLineOf(node.span) } : [];
  });
  const params = entriesOf(sound("params")).flatMap(({ key, keySpan: span, value }): Param[] => {
    const declared = isParamName(key) ? settings.params?.[key] : undefined;
    const when = readSelector(fieldOf(value, "when"), axes, reportUnder("params")) ?? [];
    if (declared)
      return [{ name: key, span, type: declared.type, max: declared.max, optional: declared.optional, when }];
    reportUnder("params")(
      badName(span, `${quote(key)} cannot be the name of a param`, 'Use letters, digits and "_".'),
    );
    return [];
  });
  return {
    ...named,
    source,
    data,
    lang: settings.lang,
    axes,
    variants: settings.variants ?? DEFAULT_VARIANTS,
    silent,
    fallback: readFallback(sound("fallback"), axes, reportUnder("fallback")),
    params,
    rules: readOwnRules(data, settings.maxLength, axes, doubted, report),
    outline: readOutline(source, bodyStart, (finding) =>
      (finding.rule === lostLine.id ? reportUnder("lines") : report)(finding),
    ),
    doubted,
  };
}

export function readLines(
  source: Source,
  { data, bodyStart }: FrontMatter,
  report: Report,
): LinesDocument | undefined {
  const { value: settings, doubted } = validate(linesSchema, data, report);
  if (!settings || doubted.has("when")) return undefined;
  const poolSpan = fieldOf(data, "pool")?.span ?? data.span;
  return {
    kind: "lines",
    source,
    pool: settings.pool,
    poolSpan,
    when: fieldOf(data, "when"),
    outline: readOutline(source, bodyStart, report),
  };
}
