import { ts } from "ts-morph";
import { missingJsdoc } from "../../diagnostics/codes/output.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { compareText, type Source } from "../../diagnostics/source.ts";
import { quote } from "../../diagnostics/wording.ts";
import { parseScript, spanOfNode } from "./parse.ts";
import { signatureOf } from "./signature.ts";

export interface ApiExport {
  readonly name: string;
  /** Markdown. */
  readonly text: string;
  readonly signature: string;
}

/** A module's introduction and exports, read from its syntax alone. */
export interface ApiModule {
  readonly path: string;
  readonly introduction: string;
  readonly exports: readonly ApiExport[];
  /** The relative paths that it imports. */
  readonly imports: readonly string[];
}

const MODULE_TAG = /@(?:module|packageDocumentation|file(?:overview)?)\b/;

function tagToMarkdown(tag: string): string {
  const [, name = "", rest = ""] = /^@(\w+)[ \t]*([\s\S]*)$/.exec(tag.trim()) ?? [];
  if (name === "module" || name === "packageDocumentation") return rest.replace(/^.*/, "").trim();
  if (/^(?:file|fileoverview|remarks|description)$/.test(name)) return rest.trim();
  if (name === "example") return rest.includes("```") ? rest.trim() : `\`\`\`ts\n${rest.trim()}\n\`\`\``;
  if (name === "param") return rest.replace(/^(?:\{.*?\}\s*)?(\S+)\s*(?:- )?/, "- `$1`: ");
  return `**${name.replace(/^./, (first) => first.toUpperCase())}${rest ? ":" : ""}** ${rest}`.trim();
}

function toMarkdown(comment: string): string {
  const body = comment
    .slice(3, -2)
    .replace(/^[ \t]*\* ?/gm, "")
    .replace(/\{@link(?:code|plain)?\s+([^\s|}]+)[^}]*\}/g, "`$1`");
  return body
    .trim()
    .split(/\n(?=@\w)|\s+(?=@module\s*$)/)
    .map((part) => (part.startsWith("@") ? tagToMarkdown(part) : part.trim()))
    .filter(Boolean)
    .join("\n\n");
}

function commentsBefore(node: ts.Node, text: string): ts.CommentRange[] {
  const ranges = [...(ts.getLeadingCommentRanges(text, node.pos) ?? [])];
  return ranges.filter(({ pos }) => text.startsWith("/**", pos));
}

/** The file's first comment is its introduction, unless it plainly belongs to the statement beneath it. */
function findIntroduction(file: ts.SourceFile): ts.CommentRange | undefined {
  const [first = file.endOfFileToken] = file.statements;
  const [comment, second] = commentsBefore(first, file.text);
  if (!comment) return undefined;
  const standsApart =
    second ||
    ts.isImportDeclaration(first) ||
    /^\s*\n\s*\n/.test(file.text.slice(comment.end, comment.end + 200));
  return standsApart || MODULE_TAG.test(file.text.slice(comment.pos, comment.end)) ? comment : undefined;
}

function namesIn(name: ts.Node | undefined): ts.Identifier[] {
  if (!name) return [];
  if (ts.isIdentifier(name)) return [name];
  return ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name)
    ? name.elements.flatMap((each) => (ts.isBindingElement(each) ? namesIn(each.name) : []))
    : [];
}

interface Declared {
  readonly name: string;
  readonly at: ts.Node;
  readonly statement: ts.Statement;
  readonly node: ts.Node;
}

function declarationsIn(statement: ts.Statement): Declared[] {
  const nodes = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return nodes.flatMap((node) =>
    namesIn((node as ts.NamedDeclaration).name).map((at) => ({ name: at.text, at, statement, node })),
  );
}

/** What a statement exports, each under the name that importers use. */
function exportsOf(statement: ts.Statement, locals: readonly Declared[]): Declared[] {
  const has = (kind: ts.SyntaxKind): boolean =>
    ts.canHaveModifiers(statement) && !!ts.getModifiers(statement)?.some((each) => each.kind === kind);
  const renamed = (local: string, name: string, at: ts.Node): Declared[] => {
    const found = locals.filter((each) => each.name === local).map((each) => ({ ...each, name }));
    return found.length > 0 ? found : [{ name, at, statement, node: statement }];
  };
  if (ts.isExportAssignment(statement)) return renamed(statement.expression.getText(), "default", statement);
  if (has(ts.SyntaxKind.DefaultKeyword))
    return [{ name: "default", at: statement, statement, node: statement }];
  if (!ts.isExportDeclaration(statement))
    return has(ts.SyntaxKind.ExportKeyword) ? declarationsIn(statement) : [];
  const { exportClause, moduleSpecifier } = statement;
  if (!exportClause || !ts.isNamedExports(exportClause))
    return renamed("", exportClause?.name.text ?? `* from ${moduleSpecifier?.getText()}`, statement);
  return exportClause.elements.flatMap((each) =>
    renamed(moduleSpecifier ? "" : (each.propertyName ?? each.name).text, each.name.text, each),
  );
}

export function readApi(source: Source, report: Report): ApiModule | undefined {
  const file = parseScript(source, report);
  if (!file) return undefined;
  const introduction = findIntroduction(file);
  const textOf = (range: ts.CommentRange | undefined): string =>
    range ? toMarkdown(file.text.slice(range.pos, range.end)) : "";
  const locals = file.statements.flatMap(declarationsIn);
  const byName = new Map<string, Declared[]>();
  for (const each of file.statements.flatMap((statement) => exportsOf(statement, locals)))
    byName.set(each.name, [...(byName.get(each.name) ?? []), each]);

  const exports = [...byName].map(([name, all]): ApiExport => {
    const [first] = all as [Declared];
    // Callers see a function's overloads, not the signature that implements them.
    const overloaded = all.filter(({ node }) => ts.isFunctionDeclaration(node)).length > 1;
    const shown = all.filter(({ node }) => !(overloaded && ts.isFunctionDeclaration(node) && node.body));
    const texts = all.map(({ statement }) =>
      textOf(commentsBefore(statement, file.text).findLast(({ pos }) => pos !== introduction?.pos)),
    );
    const text =
      [...new Set(texts.filter(Boolean))].join("\n\n") ||
      (ts.isExportDeclaration(first.node) ? "Passed on from another module, and described there." : "");
    if (text === "") {
      report(
        missingJsdoc(
          spanOfNode(source, first.at),
          `the export ${quote(name)} has no JSDoc`,
          "Put a /** comment */ above it that says what it is for.",
        ),
      );
    }
    return { name, text, signature: [...new Set(shown.map(({ node }) => signatureOf(node)))].join("\n") };
  });
  const imports = file.statements
    .filter(ts.isImportDeclaration)
    .map(({ moduleSpecifier }) => moduleSpecifier.getText().slice(1, -1));
  return {
    path: source.path,
    introduction: textOf(introduction),
    exports: exports.sort(
      (a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()) || compareText(a.name, b.name),
    ),
    imports: imports.filter((path) => path.startsWith(".")),
  };
}
