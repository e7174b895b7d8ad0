import { badFrontMatter, unknownKey } from "../diagnostics/codes/settings.ts";
import type { Report } from "../diagnostics/finding.ts";
import { restOfLine, type Source } from "../diagnostics/source.ts";
import { closest, listOf, quote, suggest } from "../diagnostics/wording.ts";
import { fieldOf } from "../syntax/data/tree.ts";
import { type FrontMatter, readFrontMatter } from "../syntax/markdown/front-matter.ts";
import { linesFit } from "../syntax/text/limits.ts";
import { type PersonaDocument, readPersona } from "./persona/read.ts";
import { type LinesDocument, type PoolDocument, readLines, readPool } from "./pool/read.ts";
import { type GuideDocument, readGuide } from "./tone/read.ts";
import { readVoice } from "./voice/read.ts";

export const KINDS = ["pool", "lines", "voice", "tone-guide", "persona"] as const;
export type Kind = (typeof KINDS)[number];

export type Document =
  | (PoolDocument & { readonly kind: "pool" })
  | (PoolDocument & { readonly kind: "voice" })
  | LinesDocument
  | GuideDocument
  | PersonaDocument;

function isCalledToneGuide(path: string): boolean {
  return /(?:^|\/)tone-guide\.md$/i.test(path);
}

/** Whether a file is, or was meant to be, of this kind. It does not need the file to be sound. */
export function looksLike(kind: Kind, { path, text }: Source): boolean {
  return (
    (kind === "tone-guide" && isCalledToneGuide(path)) || new RegExp(`\\bkind\\W*${kind}\\b`, "i").test(text)
  );
}

function kindOf(source: Source, { data, yaml }: FrontMatter, report: Report): Kind | undefined {
  const node = fieldOf(data, "kind");
  const typed = node?.type === "scalar" ? node.text.trim() : "";
  const kind = KINDS.find((each) => each === typed.toLowerCase());
  if (kind) return kind;
  if (!node && isCalledToneGuide(source.path)) return "tone-guide";
  const nearMiss = data.entries.find((entry) => closest(entry.key, ["kind"]));
  if (node) {
    report(badFrontMatter(node.span, `${quote(typed)} is not a kind of content`, suggest(typed, KINDS)));
  } else if (nearMiss) {
    report(
      unknownKey(
        nearMiss.keySpan,
        `${quote(nearMiss.key)} is not a setting here`,
        suggest(nearMiss.key, ["kind"]),
      ),
    );
  } else {
    const start = yaml
      ? 'Add "kind:" to its front-matter'
      : 'Start the file with a line of three dashes, a line "kind:"';
    const end = yaml ? "" : ", and three more dashes";
    report(
      badFrontMatter(
        restOfLine(source, 0),
        source.text.trim() === ""
          ? "this file is empty"
          : yaml
            ? "this file does not say what kind it is"
            : "this file has no front-matter at its top, so its kind is unknown",
        `${start} with ${listOf(KINDS, "or")}${end}. To keep a file out of the build, start its name with "_".`,
      ),
    );
  }
  return undefined;
}

/** Reads one file by itself. Gives nothing if a reported mistake makes it unusable. */
export function readDocument(source: Source, report: Report): Document | undefined {
  const front = linesFit(source, report) ? readFrontMatter(source, report) : undefined;
  if (!front) return undefined;
  switch (kindOf(source, front, report)) {
    case "pool": {
      const pool = readPool(source, front, report);
      return pool && { ...pool, kind: "pool" };
    }
    case "voice": {
      const voice = readVoice(source, front, report);
      return voice && { ...voice, kind: "voice" };
    }
    case "lines":
      return readLines(source, front, report);
    case "tone-guide":
      return readGuide(source, front, report);
    case "persona":
      return readPersona(source, front, report);
    default:
      return undefined;
  }
}
