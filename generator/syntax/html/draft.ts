import type { Report } from "../../diagnostics/finding.ts";
import type { Source } from "../../diagnostics/source.ts";
import { type Draft, DraftBuilder } from "../draft.ts";
import { renderInto } from "../markdown/render.ts";

export function readHtmlDraft(source: Source, report: Report): Draft {
  const draft = new DraftBuilder(source, report);
  const { text } = source;
  const position = {
    start: { line: 1, column: 1, offset: 0 },
    end: { line: 1, column: 1, offset: text.length },
  };
  draft.paragraph("prose", { start: 0, end: text.length }, (into) =>
    renderInto(into, { type: "html", value: text, position }, text, {
      code: "skip",
      shift: 0,
      onComment: draft.onComment,
    }),
  );
  return draft.finish();
}
