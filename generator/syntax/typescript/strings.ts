import { ts } from "ts-morph";
import type { Report } from "../../diagnostics/finding.ts";
import type { Source, Span } from "../../diagnostics/source.ts";
import { addScalar, type FoundString } from "../data/strings.ts";
import { GAP, TextBuilder } from "../text/located.ts";
import { parseScript, spanOfNode } from "./parse.ts";

const NOT_COPY =
  /^(?:class(?:Name)?|id|key|href|src|to|style|type|name|role|rel|target|htmlFor|d|viewBox|data-.*|testID)$/;
const INLINE_ELEMENT = /^(?:a|abbr|b|br|em|i|mark|s|small|span|strong|u|Link)$/;
const COMPARISONS = [
  ts.SyntaxKind.EqualsEqualsEqualsToken,
  ts.SyntaxKind.ExclamationEqualsEqualsToken,
  ts.SyntaxKind.EqualsEqualsToken,
  ts.SyntaxKind.ExclamationEqualsToken,
];

/** Syntax that holds no words for a reader: imports, types, and attributes such as `className`. */
function isMachinery(node: ts.Node): boolean {
  if (
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    ts.isLiteralTypeNode(node) ||
    ts.isTemplateLiteralTypeNode(node)
  )
    return true;
  if (ts.isJsxAttribute(node)) return NOT_COPY.test(node.name.getText());
  if (ts.isCallExpression(node))
    return (
      node.expression.kind === ts.SyntaxKind.ImportKeyword ||
      (ts.isIdentifier(node.expression) && node.expression.text === "require")
    );
  if (!ts.isStringLiteralLike(node)) return false;
  const { parent } = node;
  return (
    (parent as ts.NamedDeclaration).name === node ||
    ts.isElementAccessExpression(parent) ||
    ts.isCaseClause(parent) ||
    ts.isExpressionStatement(parent) ||
    (ts.isBinaryExpression(parent) && COMPARISONS.includes(parent.operatorToken.kind))
  );
}

function isJoin(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken;
}

/** The copy in source code. A sentence that runs through `+`, a template or inline JSX is one string. */
export function stringsInScript(source: Source, report: Report): FoundString[] | undefined {
  const file = parseScript(source, report);
  if (!file) return undefined;
  const found: FoundString[] = [];

  function add(into: TextBuilder, node: ts.Node): void {
    const span: Span = ts.isJsxText(node)
      ? { source, start: node.pos, end: node.end }
      : spanOfNode(source, node);
    const addAll = (nodes: readonly ts.Node[]): void => {
      for (const child of nodes) add(into, child);
    };
    if (ts.isJsxText(node)) into.addDecoded(node.text, span.start, /\s+/g, () => " ");
    else if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node))
      addScalar(into, node.text, span, !ts.isJsxAttribute(node.parent));
    else if (ts.isTemplateExpression(node))
      addAll([node.head, ...node.templateSpans.flatMap((part) => [part.expression, part.literal])]);
    else if (isJoin(node)) addAll([node.left, node.right]);
    else if (ts.isJsxExpression(node)) addAll(node.expression ? [node.expression] : []);
    else if (ts.isJsxElement(node) && INLINE_ELEMENT.test(node.openingElement.tagName.getText())) {
      visit(node.openingElement);
      addAll(node.children);
    } else {
      into.add(
        ts.isJsxSelfClosingElement(node) && node.tagName.getText() === "br" ? " " : GAP,
        span.start,
        span.end,
      );
      visit(node);
    }
  }

  function collect(node: ts.Node, parts: readonly ts.Node[]): void {
    const builder = new TextBuilder();
    for (const part of parts) add(builder, part);
    if (/[^\s_]/.test(builder.text)) found.push({ span: spanOfNode(source, node), builder });
  }

  function visit(node: ts.Node): void {
    if (isMachinery(node)) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node) || isJoin(node)) collect(node, [node]);
    else if (ts.isJsxFragment(node)) collect(node, node.children);
    else if (!ts.isJsxElement(node)) node.forEachChild(visit);
    else {
      visit(node.openingElement);
      if (!/^(?:code|pre|style|script)$/.test(node.openingElement.tagName.getText()))
        collect(node, node.children);
    }
  }
  visit(file);
  return found.sort((a, b) => a.span.start - b.span.start);
}
