import { missingCell } from "../../checks/pools/missing-cell.ts";
import { analyse } from "../../compile.ts";
import type { Config } from "../../content/config.ts";
import { isModuleName, NAME_RULE } from "../../content/names.ts";
import type { Pool } from "../../content/pool/model.ts";
import { Refusal, WrongCall } from "../../diagnostics/failure.ts";
import { type Finding, hasErrors, type Report, sortFindings } from "../../diagnostics/finding.ts";
import type { Source } from "../../diagnostics/source.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import { isRowsOfText, readSelected } from "./formats.ts";
import type { Fallback } from "./pool-files.ts";
import { writePoolFiles } from "./pool-files.ts";
import { type Row, type RowOptions, toRows } from "./rows.ts";
import { differingParts, type Table, toTable } from "./table.ts";

/** One path given to `import`: a file, or a folder with the keys that lead to each file in it. */
export interface ImportInput {
  readonly path: string;
  readonly files: readonly { readonly keys: readonly string[]; readonly source: Source }[];
}

export interface ImportOptions {
  readonly name: string;
  readonly select?: string | undefined;
  readonly axes?: readonly string[] | undefined;
  readonly text?: string | undefined;
  readonly fallback?: string | undefined;
  readonly silent?: boolean | undefined;
}

export interface Imported {
  readonly folder: string;
  readonly sources: readonly Source[];
  /** The new pool, as a build will read it. */
  readonly pool: Pool;
  readonly findings: readonly Finding[];
}

function readFallback(given: string | undefined, { axes }: Table): Fallback | undefined {
  if (given === undefined) return undefined;
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(given) ?? [];
  if (name === undefined || value === undefined)
    throw new WrongCall("--fallback takes axis=value, as in --fallback locale=en");
  const axis = axes.findIndex((each) => each.name === name);
  const labels = axes[axis]?.groups.map(({ label }) => label);
  if (!labels) throw new WrongCall(`--fallback names no axis ${quote(name)}. ${suggest(name, axes).help}`);
  if (!labels.includes(value))
    throw new WrongCall(
      `--fallback names no value ${quote(value)} of ${name}. ${suggest(value, labels).help}`,
    );
  return { axis, group: labels.indexOf(value) };
}

/** The rows of one input, and the axes that its files name for themselves. */
async function rowsOf(
  input: ImportInput,
  options: ImportOptions,
  report: Report,
): Promise<{ rows: Row[]; axes: RowOptions["axes"] }> {
  const rows: Row[][] = [];
  let { axes } = options;
  for (const { keys, source } of input.files) {
    // In a folder of text files, the path to select is that of the folders.
    const byPath = isRowsOfText(source) ? options.select : undefined;
    const skipped = keys.findIndex((_, index) => keys.slice(0, index + 1).join(".") === byPath) + 1;
    const selected =
      byPath === undefined || skipped > 0 ? await readSelected(source, options, report) : undefined;
    if (!selected) continue;
    axes ??= selected.axes;
    rows.push(
      toRows(selected.tree, selected, report).map((row) => ({
        ...row,
        keys: [...keys.slice(skipped), ...row.keys],
      })),
    );
  }
  return { rows: rows.flat(), axes };
}

/** Turns existing lines into a pool's files, which are compiled in memory before anyone writes them. */
export async function importPool(
  inputs: readonly ImportInput[],
  options: ImportOptions,
  config: Config,
  earlier: readonly Finding[] = [],
): Promise<Imported> {
  const { name } = options;
  if (!isModuleName(name)) throw new WrongCall(`${quote(name)} cannot be the name of a pool. ${NAME_RULE}`);
  const findings = [...earlier];
  const report: Report = (finding) => void findings.push(finding);
  const labels = inputs.length > 1 ? differingParts(inputs.map((input) => input.path)) : [];
  const perInput: Row[][] = [];
  let { axes } = options;
  for (const [index, input] of inputs.entries()) {
    const first = labels.slice(index, index + 1);
    const read = await rowsOf(input, options, report);
    axes ??= read.axes;
    perInput.push(read.rows.map((row) => ({ ...row, keys: [...first, ...row.keys] })));
  }
  const rows = perInput.flat();
  if (hasErrors(findings)) throw new Refusal("nothing was imported", sortFindings(findings));
  if (rows.length === 0) throw new Refusal("there are no lines to import", sortFindings(findings));

  const dataInFolder = inputs.every(({ files }) =>
    files.every(({ keys, source }) => keys.length === 1 && !isRowsOfText(source)),
  );
  const table = toTable(rows, Number(labels.length > 0) + Number(dataInFolder), axes, report);
  const folder = `${config.content}/pools/${name}`.replace(/^\.\//, "");
  const files = writePoolFiles({
    name,
    table,
    fallback: readFallback(options.fallback, table),
    silent: options.silent ?? false,
  });
  const sources = [...files].map(([file, text]) => ({ path: `${folder}/${file}`, text }));
  const built = analyse(sources, config);
  const faults = built.findings.filter((finding) => finding.rule !== missingCell.id);
  const [pool] = built.project.pools;
  if (!pool || faults.length > 0)
    throw new Refusal("these lines would not build, so nothing was imported", faults);
  return { folder, sources, pool, findings: sortFindings(findings) };
}
