import { readDocument } from "../../content/document.ts";
import { indexFile } from "../../content/file-index.ts";
import { isNote } from "../../content/persona/body.ts";
import { layerFor, ownField } from "../../content/persona/merge.ts";
import { SHELVES, type ShelfName } from "../../content/persona/model.ts";
import type { PersonaDocument } from "../../content/persona/read.ts";
import { Refusal } from "../../diagnostics/failure.ts";
import { lineEnd, type Source } from "../../diagnostics/source.ts";
import { setKey, splice } from "../../syntax/data/edit.ts";
import {
  type DataMap,
  entryOf,
  isObject,
  type Json,
  type JsonObject,
  toJson,
} from "../../syntax/data/tree.ts";
import { frontMatter } from "../../syntax/markdown/write.ts";

const PROSE_FIELDS = ["notes", "items"];

export function cannotEdit({ path }: Source): Refusal {
  return new Refusal(
    `${path} cannot be changed safely as it is written, so nothing was. Make this change by hand.`,
  );
}

function reread(source: Source, text: string): PersonaDocument {
  const document = readDocument(
    indexFile({ ...source, text }, () => {}),
    () => {},
  );
  if (document.kind !== "persona") throw cannotEdit(source);
  return document;
}

/** Lays a patch into a map of the front-matter, going as deep as the file's own maps go. */
function editSetting(
  document: PersonaDocument,
  path: readonly string[],
  base: Json | undefined,
  wanted: Json | undefined,
  patch: Json,
): PersonaDocument {
  let map: DataMap = document.data;
  for (const step of path.slice(0, -1)) map = entryOf(map, step)?.value as DataMap;
  const key = path.at(-1) ?? "";
  const entry = entryOf(map, key);
  if (!isObject(patch) || entry?.value.type !== "map" || entry.value.span.start < entry.keySpan.start) {
    return reread(document.source, setKey(map, key, layerFor(base, wanted, patch)));
  }
  return Object.entries(patch).reduce(
    (edited, [field, value]) =>
      editSetting(edited, [...path, field], ownField(base, field), ownField(wanted, field), value),
    document,
  );
}

/** Replaces a shelf's prose or bullets with `markdown`, and leaves the rest of its section alone. */
function editSection(
  document: PersonaDocument,
  shelf: ShelfName,
  field: string,
  markdown: string,
): PersonaDocument {
  const sections = document.sections.filter((section) => section.shelf === shelf);
  const old = sections
    .flatMap(({ blocks }) => blocks)
    .filter((block) => (field === "items" ? block.type === "list" : isNote(block)));
  let { text } = document.source;
  for (const [index, { span }] of [...old.entries()].reverse()) {
    const gone = index > 0 || markdown === "";
    text = splice(
      text,
      gone ? text.slice(0, span.start).trimEnd().length : span.start,
      span.end,
      gone ? "" : markdown,
    );
  }
  const [section] = sections;
  if (old.length === 0 && markdown !== "") {
    const at =
      section &&
      lineEnd(
        text,
        (field === "items" ? (section.blocks.at(-1)?.span ?? section.heading) : section.heading).end,
      );
    text =
      at === undefined
        ? `${text.trimEnd()}\n\n## ${shelf.replace(/^./, (first) => first.toUpperCase())}\n\n${markdown}\n`
        : splice(
            text,
            at,
            at,
            `\n\n${markdown}${text[at + 1] === "\n" || at + 1 >= text.length ? "" : "\n"}`,
          );
  }
  return reread(document.source, text);
}

function withoutProse(shelf: Json | undefined, field?: string): Json | undefined {
  return isObject(shelf)
    ? Object.fromEntries(
        Object.entries(shelf).filter(([key]) => (field ? key !== field : !PROSE_FIELDS.includes(key))),
      )
    : shelf;
}

/** Prose goes in the body, where people read it, unless it would not come back from there unchanged. */
function editProse(
  document: PersonaDocument,
  shelf: ShelfName,
  field: string,
  base: Json | undefined,
  wanted: Json | undefined,
): PersonaDocument {
  const inSettings = (from: PersonaDocument, value: Json | undefined): PersonaDocument => {
    const node = entryOf(from.data, shelf)?.value;
    if (node?.type === "map") return reread(from.source, setKey(node, field, value));
    return value === undefined ? from : reread(from.source, setKey(from.data, shelf, { [field]: value }));
  };
  const cleared = inSettings(document, undefined);
  const markdown = Array.isArray(wanted)
    ? wanted.map((item) => `- ${item}`).join("\n")
    : String(wanted ?? "");
  const blank = editSection(cleared, shelf, field, "");
  if (markdown !== "" && !/[^\P{Cc}\n]|\p{Cs}|^\s*(?:#|```|~~~|<|=|--)/mu.test(markdown)) {
    const trial = editSection(cleared, shelf, field, markdown);
    const same = (a: Json | undefined, b: Json | undefined): boolean =>
      JSON.stringify(a ?? {}) === JSON.stringify(b ?? {});
    const faithful =
      same(ownField(trial.layer[shelf], field), wanted) &&
      same(withoutProse(trial.layer[shelf], field), withoutProse(blank.layer[shelf], field));
    if (faithful && !/^[•◦▪]/m.test(markdown)) return trial;
  }
  return inSettings(blank, layerFor(base, wanted, wanted ?? null));
}

/**
 * Edits a persona's file so that, merged over `base`, it gives `wanted`. Only what `patch` names is touched,
 * so comments and other prose stay.
 */
export function editPersona(
  source: Source,
  title: string | undefined,
  base: JsonObject | undefined,
  wanted: JsonObject,
  patch: JsonObject,
): Source {
  let document = reread(source, source.text);
  if (title !== undefined && title !== document.title)
    document = reread(source, setKey(document.data, "title", title));
  for (const shelf of SHELVES) {
    const change = patch[shelf];
    if (change === undefined) continue;
    const node = entryOf(document.data, shelf)?.value;
    // A shelf written as a bare list, text or null becomes a map first, so that one field can be set in it.
    if (node && node.type !== "map" && change !== null) {
      const own = document.layer[shelf];
      const spelt =
        isObject(own) && !document.sections.some((section) => section.shelf === shelf)
          ? own
          : node.type === "list"
            ? { items: toJson(node) }
            : undefined;
      document = reread(
        source,
        setKey(
          document.data,
          shelf,
          spelt ?? layerFor(base?.[shelf], own === null ? {} : base?.[shelf], undefined) ?? {},
        ),
      );
    }
    const settings = withoutProse(change) ?? null;
    if (settings === null || Object.keys(settings).length > 0)
      document = editSetting(
        document,
        [shelf],
        withoutProse(base?.[shelf]),
        withoutProse(wanted[shelf]),
        settings,
      );
    for (const field of PROSE_FIELDS) {
      if (change === null) document = editSection(document, shelf, field, "");
      else if (ownField(change, field) !== undefined)
        document = editProse(
          document,
          shelf,
          field,
          ownField(base?.[shelf], field),
          ownField(wanted[shelf], field),
        );
    }
  }
  return document.source;
}

/** A file that extends nothing, and so keeps no tie to the persona that it was cloned from. */
export function writePersona(path: string, id: string, title: string, shelves: JsonObject): Source {
  const settings = Object.fromEntries(
    SHELVES.map((name) => [name, withoutProse(shelves[name])]).filter(
      ([, shelf]) => Object.keys(shelf ?? {}).length > 0,
    ),
  );
  const prose = Object.fromEntries(
    SHELVES.map((name) => [
      name,
      Object.fromEntries(
        PROSE_FIELDS.flatMap((field) =>
          ownField(shelves[name], field) === undefined
            ? []
            : [[field, ownField(shelves[name], field) ?? null]],
        ),
      ),
    ]),
  );
  return editPersona(
    { path, text: frontMatter({ kind: "persona", id, title, ...settings }) },
    undefined,
    undefined,
    shelves,
    prose,
  );
}
