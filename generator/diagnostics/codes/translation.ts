import { type Code, defineCode } from "../code.ts";
import { type Example, examplePool } from "../example.ts";

// What comes back from a translator.

const command = ["translate", "import", "fr.csv"];

function withSheet(rows: string, french = ""): Example {
  return {
    files: {
      "content/example.md": examplePool("axes: { locale: [en, fr] }", `## en\n\n- Hello! {#hello}${french}`),
      "fr.csv": `pool,locale,id,translation,was\n${rows}\n`,
    },
  };
}

export const badRow: Code = defineCode({
  id: "bad-row",
  summary: "Each row of a translator's file names one line, and gives it one translation.",
  why: "voicec does not guess where a translation belongs, or which of two is meant.",
  command,
  fails: withSheet("example,fr,hello,Salut !,\nexample,fr,hello,Bonjour !,"),
  passes: withSheet("example,fr,hello,Bonjour !,"),
});

export const doubtfulRow: Code = defineCode({
  id: "doubtful-row",
  severity: "warning",
  summary:
    "A row of a translator's file shows no sign of a slip, or of a tool's rewriting. This is a warning.",
  why: "A translation ships exactly as it comes back.",
  command,
  fails: withSheet('example,fr,hello,"Bonjour ! ",'),
  passes: withSheet('example,fr,hello,"Bonjour !",'),
});

export const editedSinceExport: Code = defineCode({
  id: "edited-since-export",
  summary: "An import replaces only a translation that is as it was exported.",
  why: "The translator has not seen the newer wording, and it would be lost.",
  command,
  fails: withSheet("example,fr,hello,Bonjour !,", "\n\n## fr\n\n- Salut ! {#hello}"),
  passes: withSheet("example,fr,hello,Bonjour !,"),
});
