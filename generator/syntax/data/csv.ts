import { CsvError, parse } from "csv-parse/sync";
import { badData } from "../../diagnostics/codes/files.ts";
import type { Finding } from "../../diagnostics/finding.ts";
import { lineStarts, restOfLine, type Source, type Span } from "../../diagnostics/source.ts";

export interface CsvRow {
  readonly cells: readonly string[];
  readonly span: Span;
}

/** The separators that the file may use: the one that a `sep=` line names, else the usual ones. */
export function separatorsOf({ text }: Source): string[] {
  const named = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  return named ? [named] : [",", ";", "\t", "|"];
}

/** The rows that hold anything, or what stops the file from being read with this separator. */
export function readCsv(source: Source, delimiter: string): CsvRow[] | Finding {
  const rows: CsvRow[] = [];
  const starts = lineStarts(source);
  let line = 0;
  const here = (): Span => restOfLine(source, starts[line] ?? 0);
  const onRecord = (record: string[], { lines }: { lines: number }): null => {
    if (record.some((cell) => cell.trim() !== "") && !(line === 0 && /^sep=/i.test(record[0] ?? "")))
      rows.push({ cells: record, span: here() });
    line = lines;
    return null;
  };
  // Spaces around a cell go, unless they are inside its quotes.
  const cast = (cell: string, { quoting }: { quoting: boolean }): string => (quoting ? cell : cell.trim());
  const options = {
    delimiter,
    cast,
    ltrim: delimiter !== "\t",
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    on_record: onRecord,
  };
  try {
    parse(source.text, options);
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return badData(
      here(),
      "a quote that opens in this row is never closed",
      'Inside a quoted cell, write each " twice.',
    );
  }
}
