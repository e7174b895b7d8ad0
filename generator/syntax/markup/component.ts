import type { Report } from "../../diagnostics/finding.ts";
import type { Source } from "../../diagnostics/source.ts";
import type { Draft } from "../draft.ts";
import { codeReader } from "../typescript/embedded.ts";
import { toMarkupDraft } from "./draft.ts";
import type { MarkupNode } from "./tree.ts";

/** The copy in a component's markup and scripts. Each text stands alone, as in JSX. */
export function toComponentDraft(source: Source, nodes: readonly MarkupNode[], report: Report): Draft {
  const page = { source, text: source.text, readCode: codeReader(source, report) };
  return { ...toMarkupDraft(page, nodes, report), isStrings: true };
}
