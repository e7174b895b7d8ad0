import { compareText, positionAt, type Span } from "./source.ts";

export type Severity = "error" | "warning";

/** Something wrong, said so that a writer can mend it. */
export interface Finding {
  readonly rule: string;
  readonly message: string;
  readonly span: Span;
  /** An error, unless stated. */
  readonly severity?: Severity;
  readonly why?: string | undefined;
  readonly help?: string | undefined;
  /** Other places that matter. Each message reads well before "at PLACE". */
  readonly related?: readonly { readonly message: string; readonly span: Span }[] | undefined;
}

export type Report = (finding: Finding) => void;

/** A place in a file. Lines and columns start at 1, and `endColumn` is one past the end. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** A finding as `--format json` and the library give it. */
export interface Diagnostic extends Place {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly help?: string;
  readonly related?: readonly (Place & { readonly message: string })[];
}

function toPlace({ source, start, end }: Span): Place {
  const from = positionAt(source, start);
  const to = positionAt(source, end);
  return { file: source.path, line: from.line, column: from.column, endLine: to.line, endColumn: to.column };
}

export function toDiagnostic({
  rule,
  severity = "error",
  message,
  span,
  why,
  help,
  related,
}: Finding): Diagnostic {
  return {
    rule,
    severity,
    message,
    ...toPlace(span),
    ...(help ? { help } : {}),
    ...(related?.length
      ? {
          related: related.map((other, index) => ({
            message: index === 0 && why ? `${other.message} here. ${why}` : `${other.message} here`,
            ...toPlace(other.span),
          })),
        }
      : {}),
  };
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.severity !== "warning");
}

function compareFindings(a: Finding, b: Finding): number {
  return (
    compareText(a.span.source.path, b.span.source.path) ||
    a.span.start - b.span.start ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message)
  );
}

/** Sorted by place, each said once. */
export function sortFindings(findings: readonly Finding[]): Finding[] {
  return findings
    .toSorted(compareFindings)
    .filter(
      (finding, index, all) => index === 0 || compareFindings(all[index - 1] as Finding, finding) !== 0,
    );
}

/** Runs a job that reports, and gives its result with all that it reported. */
export function collect<Value>(job: (report: Report) => Value): { value: Value; findings: Finding[] } {
  const findings: Finding[] = [];
  const value = job((finding) => void findings.push(finding));
  return { value, findings };
}
