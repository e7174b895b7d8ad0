import { cellName } from "../../content/pool/grid.ts";
import { duplicateKey } from "../../content/pool/line.ts";
import type { Line } from "../../content/pool/model.ts";
import { type Check, examplePool } from "../check.ts";

export const duplicateLine: Check = {
  id: "duplicate-line",
  summary: "No line stands twice in one cell.",
  why: "A repeated line counts as a variant without being one.",
  fails: examplePool("", "- Hello!\n- Hello!"),
  passes: examplePool("", "- Hello!\n- Hi there!"),
  pool(pool, report) {
    const said = new Set<Line>();
    for (const cell of pool.cells) {
      const seen = new Map<string, Line>();
      for (const line of cell.lines) {
        const key = duplicateKey(line.text);
        const first = seen.get(key);
        if (!first) seen.set(key, line);
        if (!first || said.has(line)) continue;
        said.add(line);
        report({
          rule: "duplicate-line",
          span: line,
          message: `${cellName(pool, cell)} has this line already`,
          related: [{ message: "first written", span: first }],
          help: "Remove it, or say something else.",
        });
      }
    }
  },
};
