import { badEncoding } from "../../diagnostics/codes/files.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { type Source, wholeFile } from "../../diagnostics/source.ts";
import { thousands } from "../../diagnostics/wording.ts";
import { LIMITS, reportLimit } from "./limits.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

const SAVE_AS_UTF8 = 'Save it as UTF-8. In most editors that is under "Save as", then "Encoding".';
const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, UTF-16 gives itself away by the zero byte beside each ASCII character.
  if (bytes.length >= 4 && bytes.length % 2 === 0) {
    if (bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) return "utf-16le";
    if (!bytes[0] && bytes[1] && !bytes[2] && bytes[3]) return "utf-16be";
  }
  return "utf-8";
}

/** A source from text that is already decoded. */
export function toSource(path: string, text: string): Source {
  const unmarked = text.replace(/^\ufeff+/, "");
  return { path, text: unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked };
}

/** The text exactly as saved, with its mark and line ends, or nothing if the bytes are not text. */
export function decodeExactly(bytes: Uint8Array): { text: string; encoding: Encoding } | undefined {
  const encoding = encodingOf(bytes);
  try {
    const decoder =
      encoding === "utf-8" ? strictUtf8 : new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
    return { text: decoder.decode(bytes), encoding };
  } catch {
    return undefined;
  }
}

export function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") return Buffer.from(text);
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

export function sizeFits(path: string, size: number, report: Report): boolean {
  if (size <= LIMITS.fileBytes) return true;
  const what = `this file is ${thousands(size)} bytes long`;
  return reportLimit(report, wholeFile(path), what, LIMITS.fileBytes, "Split it into smaller files.");
}

/** The one door through which bytes become text. */
export function decode(path: string, bytes: Uint8Array, report: Report): Source | undefined {
  if (!sizeFits(path, bytes.length, report)) return undefined;
  const text = decodeExactly(bytes)?.text;
  const nuls = text?.includes("\0") ? text.split("\0", 5).length : 0;
  if (text !== undefined && nuls > 1 && nuls < 5 && !/[^\P{Cc}\0\t\r\n]/u.test(text)) {
    const source = toSource(path, text);
    const start = source.text.indexOf("\0");
    report(
      badEncoding(
        { source, start, end: start + 1 },
        "there is a NUL character here, as binary files and some exports hold",
        "Delete it.",
      ),
    );
    return undefined;
  }
  if (text === undefined ? bytes.includes(0) : nuls > 1) {
    report(
      badEncoding(
        wholeFile(path),
        "this is a binary file, or text in an encoding that voicec does not read",
        `If it comes from a word processor or a spreadsheet, export it as plain text. ${SAVE_AS_UTF8}`,
      ),
    );
    return undefined;
  }
  const source = toSource(path, text ?? new TextDecoder().decode(bytes));
  if (text !== undefined) return source;
  const start = Math.max(0, source.text.indexOf("\ufffd"));
  report(
    badEncoding(
      { source, start, end: start + 1 },
      "this file is not UTF-8; it seems to use an older encoding, such as Windows-1252",
      SAVE_AS_UTF8,
    ),
  );
  return undefined;
}
