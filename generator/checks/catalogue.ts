import type { Check } from "./check.ts";
import { noDefinitionByNegation } from "./guardrails/no-definition-by-negation.ts";
import { noManifesto } from "./guardrails/no-manifesto.ts";
import { noParroting } from "./guardrails/no-parroting.ts";
import { noPunchingDown } from "./guardrails/no-punching-down.ts";
import { openWithImpact } from "./guardrails/open-with-impact.ts";
import { showDontTell } from "./guardrails/show-dont-tell.ts";
import { foreignFile } from "./output/foreign-file.ts";
import { missingJsdoc } from "./output/missing-jsdoc.ts";
import { refused } from "./output/refused.ts";
import { staleOutput } from "./output/stale-output.ts";
import { adultsOnly } from "./personas/adults-only.ts";
import { controlRange } from "./personas/control-range.ts";
import { unknownLora } from "./personas/unknown-lora.ts";
import { voiceField } from "./personas/voice-field.ts";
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
import { extendsCycle } from "./reading/extends-cycle.ts";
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
import { bannedPhrase } from "./tone/banned-phrase.ts";
import { incompleteGuide } from "./tone/incomplete-guide.ts";
import { unenforcedGuideText } from "./tone/unenforced-guide-text.ts";
import { vocabulary } from "./tone/vocabulary.ts";
import { voiceLine } from "./voices/voice-line.ts";

/** Every built-in check. This list is the only place where one is registered. */
export const CHECKS: readonly Check[] = [
  adultsOnly,
  badData,
  badEncoding,
  badFrontMatter,
  badName,
  badPlaceholder,
  badRule,
  badWaiver,
  bannedPhrase,
  controlRange,
  duplicateLine,
  extendsCycle,
  foreignFile,
  incompleteGuide,
  lineTooLong,
  lostLine,
  missingCell,
  missingJsdoc,
  nameClash,
  noContent,
  noDefinitionByNegation,
  noManifesto,
  noParroting,
  noPunchingDown,
  notImported,
  openWithImpact,
  optionalOnly,
  paramNeedsMax,
  refused,
  ruleExample,
  showDontTell,
  silentCell,
  staleOutput,
  thinCell,
  tooLarge,
  unenforcedGuideText,
  unknownHeading,
  unknownKey,
  unknownLora,
  unknownName,
  unknownParam,
  unreadableFile,
  vocabulary,
  voiceField,
  voiceLine,
];

export function findCheck(id: string): Check | undefined {
  return CHECKS.find((check) => check.id === id);
}
