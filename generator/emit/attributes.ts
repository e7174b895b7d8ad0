import type { Line } from "../runtime/deck.ts";

/** A compiled line's attributes as a writer types them, with those that it takes from its source line. */
export function attributesOf(line: string | Line): string[] {
  if (typeof line === "string") return [];
  const { id, once, weight, data } = line;
  const fields = Object.entries({ weight, ...data }).filter(([, value]) => value !== undefined);
  return [
    ...(id ? [`#${id}`] : []),
    ...(once ? [".once"] : []),
    ...fields.map(
      ([name, value]) => `${name}=${/^[^\s"{}]+$/.test(`${value}`) ? value : JSON.stringify(value)}`,
    ),
  ];
}
