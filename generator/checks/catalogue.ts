import type { Check } from "./check.ts";
import { foreignFile } from "./output/foreign-file.ts";
import { staleOutput } from "./output/stale-output.ts";
import { duplicateLine } from "./pools/duplicate-line.ts";
import { lineTooLong } from "./pools/line-too-long.ts";
import { missingCell } from "./pools/missing-cell.ts";
import { optionalOnly } from "./pools/optional-only.ts";
import { paramNeedsMax } from "./pools/param-needs-max.ts";
import { silentCell } from "./pools/silent-cell.ts";
import { thinCell } from "./pools/thin-cell.ts";
import { unknownParam } from "./pools/unknown-param.ts";
import { badData } from "./reading/bad-data.ts";
import { badEncoding } from "./reading/bad-encoding.ts";
import { badFrontMatter } from "./reading/bad-front-matter.ts";
import { badName } from "./reading/bad-name.ts";
import { badPlaceholder } from "./reading/bad-placeholder.ts";
import { lostLine } from "./reading/lost-line.ts";
import { nameClash } from "./reading/name-clash.ts";
import { noContent } from "./reading/no-content.ts";
import { notImported } from "./reading/not-imported.ts";
import { tooLarge } from "./reading/too-large.ts";
import { unknownHeading } from "./reading/unknown-heading.ts";
import { unknownKey } from "./reading/unknown-key.ts";
import { unknownName } from "./reading/unknown-name.ts";
import { unreadableFile } from "./reading/unreadable-file.ts";
import { badRule } from "./rules/bad-rule.ts";
import { badWaiver } from "./rules/bad-waiver.ts";
import { ruleExample } from "./rules/rule-example.ts";

/** Every built-in check. This list is the only place where one is registered. */
export const CHECKS: readonly Check[] = [
  badData,
  badEncoding,
  badFrontMatter,
  badName,
  badPlaceholder,
  badRule,
  badWaiver,
  duplicateLine,
  foreignFile,
  lineTooLong,
  lostLine,
  missingCell,
  nameClash,
  noContent,
  notImported,
  optionalOnly,
  paramNeedsMax,
  ruleExample,
  silentCell,
  staleOutput,
  thinCell,
  tooLarge,
  unknownHeading,
  unknownKey,
  unknownName,
  unknownParam,
  unreadableFile,
];

export function findCheck(id: string): Check | undefined {
  return CHECKS.find((check) => check.id === id);
}
