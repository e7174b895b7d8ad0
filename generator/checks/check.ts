import type { Config } from "../content/config.ts";
import type { Persona } from "../content/persona/model.ts";
import type { Pool } from "../content/pool/model.ts";
import type { Guide } from "../content/tone/model.ts";
import type { Report } from "../diagnostics/finding.ts";

/** The text of `content/example.md`, or a whole small project. */
export type Example =
  | string
  | {
      readonly files: Readonly<Record<string, string | Uint8Array>>;
      /** Stands in for files that cannot be printed. */
      readonly caption?: string;
    };

/** What a program can spot of a guardrail in a draft. */
export interface Sign {
  /** Completes "this draft ...". */
  readonly message: string;
  readonly help: string;
  readonly phrases?: readonly string[];
  readonly pattern?: RegExp;
  /** Counts only as the first words of the draft's prose. */
  readonly atOpening?: boolean;
}

/**
 * One built-in check. `voicec explain`, the generated reference and the tests all read this record.
 * A check with no hook is raised where its input is read or written.
 */
export interface Check {
  readonly id: string;
  readonly summary: string;
  readonly why: string;
  readonly fails: Example;
  readonly passes: Example;
  /** The arguments of the command that shows it, if not `check`. */
  readonly command?: readonly string[];
  /** Runs on every pool, and on the lines of every voice. */
  readonly pool?: (pool: Pool, report: Report) => void;
  readonly sign?: Sign;
  /** Runs on the merged persona. */
  readonly persona?: (persona: Persona, config: Config, report: Report) => void;
  readonly guide?: (guide: Guide, report: Report) => void;
}

/** A small pool for an example. */
export function examplePool(settings: string, body: string): string {
  return `---\nkind: pool\n${settings.includes("variants") ? "" : "variants: 1\n"}${settings}${settings && "\n"}---\n\n${body}\n`;
}

export function examplePersona(settings: string): string {
  return `---\nkind: persona\n${settings}\n---\n`;
}

/** A guide with these sections, and a pool for it to govern. */
export function exampleGuide(sections: string, line = "Hello!"): Example {
  return {
    files: { "ref/tone-guide.md": `${sections}\n`, "content/example.md": examplePool("", `- ${line}`) },
  };
}

export function filesOf(example: Example): Readonly<Record<string, string | Uint8Array>> {
  return typeof example === "string" ? { "content/example.md": example } : example.files;
}

/** An example as it is shown to a reader: a caption, or each file with its text. */
export function showExample(example: Example): { readonly caption: string; readonly text?: string }[] {
  if (typeof example !== "string" && example.caption) return [{ caption: example.caption }];
  return Object.entries(filesOf(example)).map(([caption, text]) => ({
    caption,
    text: String(text).trimEnd(),
  }));
}
