import { readJsonSpan } from "../syntax/markdown/item.ts";
import { itemText } from "../syntax/markdown/write.ts";

const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

/** A leading apostrophe makes a spreadsheet show a cell as text. */
export function guardCell(text: string): string {
  const cell = itemText(text);
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** Undoes what `guardCell` did. */
export function readExportedCell(cell: string): string {
  const bare = cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
  return readJsonSpan(bare)?.value ?? bare;
}
