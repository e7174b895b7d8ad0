import type { Check } from "../check.ts";
import { noDefinitionByNegation } from "./no-definition-by-negation.ts";
import { noManifesto } from "./no-manifesto.ts";
import { noParroting } from "./no-parroting.ts";
import { noPunchingDown } from "./no-punching-down.ts";
import { openWithImpact } from "./open-with-impact.ts";
import { showDontTell } from "./show-dont-tell.ts";

/** They stand apart from the catalogue, so that a browser can check a draft without the rest of the compiler. */
export const GUARDRAIL_CHECKS: readonly Check[] = [
  noDefinitionByNegation,
  noManifesto,
  noParroting,
  noPunchingDown,
  openWithImpact,
  showDontTell,
];
