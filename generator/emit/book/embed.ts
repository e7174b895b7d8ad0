const WIDTH = 160;

/** JSON in short rows, so that an edit to the content changes about as much here as it did there. */
function inRows(value: unknown): string {
  const whole = JSON.stringify(value) ?? "null";
  if (whole.length <= WIDTH || typeof value !== "object" || value === null) return whole;
  if (Array.isArray(value)) return `[\n${value.map(inRows).join(",\n")}\n]`;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{\n${entries.map(([key, each]) => `${JSON.stringify(key)}:${inRows(each)}`).join(",\n")}\n}`;
}

/** The one place where users' text is escaped for HTML: it goes in as JSON, and the script sets it as text. */
export function embedData(data: object): string {
  return inRows(data).replace(
    /[<\u007f-\u009f\u2028\u2029]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** After an opening comment mark, even one in a string, a browser may pass over the tag that ends a script. */
export function embedScript(script: string): string {
  return script.trim().replaceAll("<!--", "<!\\x2d-");
}
