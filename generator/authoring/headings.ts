import { isPlainWord } from "../syntax/data/write.ts";
import { jsonSpan } from "../syntax/markdown/write.ts";

interface Labelled {
  readonly name: string;
  readonly groups: readonly { readonly label: string }[];
}

/**
 * Gives the headings that lead from one cell to the next, for cells visited in order.
 * `positions` are the axes that the file leaves to its headings.
 */
export function createHeadingWriter(
  axes: readonly Labelled[],
  positions: readonly number[],
  topLevel = 2,
): (labels: readonly string[]) => string {
  const owners = new Map<string, number>();
  for (const { groups } of axes)
    for (const { label } of groups) owners.set(label, (owners.get(label) ?? 0) + 1);
  let previous: readonly string[] | undefined;
  return (labels) => {
    const from = positions.findIndex((position) => labels[position] !== previous?.[position]);
    previous = labels;
    return positions
      .map((position, depth) => {
        if (from === -1 || depth < from) return "";
        const label = labels[position] ?? "";
        const plain = isPlainWord(label);
        const title =
          plain && owners.get(label) === 1
            ? label
            : `${axes[position]?.name}: ${plain ? label : jsonSpan(label)}`;
        return `\n${"#".repeat(depth + topLevel)} ${title}\n`;
      })
      .join("");
  };
}

/** Level 1 is the title, which leaves five. */
export const HEADING_LEVELS = 5;
