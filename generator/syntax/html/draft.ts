import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse, type Token } from "parse5";
import type { Report } from "../../diagnostics/finding.ts";
import { restOfLine, type Source } from "../../diagnostics/source.ts";
import { type Draft, DraftBuilder } from "../draft.ts";
import { LIMITS, reportLimit } from "../text/limits.ts";
import { HTML_PARTS, partAsText, UNREAD } from "./parts.ts";

class TooDeep extends Error {}

function parsePage(text: string): DefaultTreeAdapterTypes.Document | undefined {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    // Each tag costs a search of all the open ones.
    onItemPush() {
      if (++depth > LIMITS.codeNesting) throw new TooDeep();
    },
    onItemPop: () => void depth--,
  };
  try {
    return parse(text, { treeAdapter, sourceCodeLocationInfo: true, scriptingEnabled: false });
  } catch (error) {
    if (error instanceof TooDeep) return undefined;
    throw error;
  }
}

/** Where the tags, comments and unread elements stand. All that lies between them is text. */
function markupIn(node: DefaultTreeAdapterTypes.Node): (Token.Location | null | undefined)[] {
  if (node.nodeName === "#text") return [];
  if (!("childNodes" in node) || UNREAD.includes(node.nodeName)) return [node.sourceCodeLocation];
  const { startTag, endTag }: Partial<Token.ElementLocation> = node.sourceCodeLocation ?? {};
  return [startTag, ...("content" in node ? node.content : node).childNodes.flatMap(markupIn), endTag];
}

/** The text of a page, in the order in which it is written. */
export function readHtmlDraft(source: Source, report: Report): Draft | undefined {
  const page = parsePage(source.text);
  if (!page) {
    const help = "Close the tags that were left open.";
    reportLimit(report, restOfLine(source, 0), "this page is nested too deeply", LIMITS.codeNesting, help);
    return undefined;
  }
  const markup = markupIn(page)
    .flatMap((place) => place ?? [])
    .sort((a, b) => a.startOffset - b.startOffset);
  const { text } = source;
  const draft = new DraftBuilder(source, report);
  draft.paragraph("prose", { start: 0, end: text.length }, (into) => {
    let done = 0;
    // Besides entities, text may hold the stray tags that the parser dropped.
    const addText = (end: number): void =>
      into.addDecoded(text.slice(done, end), done, HTML_PARTS, partAsText);
    for (const { startOffset: start, endOffset: end } of markup) {
      if (start < done) continue;
      const part = text.slice(start, end);
      addText(start);
      into.add(partAsText(part), start, end);
      if (part.startsWith("<!--") && part.endsWith("-->")) draft.onComment(start, end);
      done = end;
    }
    addText(text.length);
  });
  return draft.finish();
}
