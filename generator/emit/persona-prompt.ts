import { holdsAnything } from "../content/persona/merge.ts";
import { type Persona, SHELVES, type ShelfName } from "../content/persona/model.ts";
import { listOf } from "../diagnostics/wording.ts";
import { isObject, type Json, type JsonObject } from "../syntax/data/tree.ts";

const HEADINGS: Record<ShelfName, string> = {
  voice: "Your voice",
  humor: "Your humor",
  craft: "Your craft",
  appearance: "Your appearance",
  outfits: "What you wear",
  roleplay: "In roleplay",
  likes: "You like",
  dislikes: "You dislike",
  rules: "Rules that you keep",
  controls: "Your settings",
};

const HOW_OFTEN = new Map([
  ["rare", "rarely"],
  ["occasional", "now and then"],
  ["frequent", "often"],
]);
const ALL = Number.POSITIVE_INFINITY;

/** Any JSON value as words. */
export function spoken(value: Json | undefined): string {
  if (Array.isArray(value))
    return value.map((item) => (isObject(item) ? `(${spoken(item)})` : spoken(item))).join(", ");
  if (isObject(value))
    return Object.entries(value)
      .map(
        ([key, item]) =>
          `${key.replaceAll("_", " ")}: ${isObject(item) ? `(${spoken(item)})` : spoken(item)}`,
      )
      .join("; ");
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
}

/** The sentences for a shelf's known fields, and the fields that are left. */
function knownFields(name: ShelfName, shelf: JsonObject): [sentences: string[], rest: JsonObject] {
  if (name === "voice") {
    const [secondary, words] = [shelf.tone_secondary, shelf.tone].map((list) =>
      listOf(list as string[], "and", ALL),
    );
    return [
      [
        `Your tone is ${shelf.tone_primary}${secondary ? `, and also ${secondary}` : ""}.${words ? ` You come across as ${words}.` : ""}`,
      ],
      {},
    ];
  }
  if (name === "humor") {
    const often = HOW_OFTEN.get(String(shelf.frequency)) ?? `at this rate: ${shelf.frequency}`;
    return [
      [
        shelf.style === "none"
          ? "You do not make jokes."
          : `Your humor is ${shelf.style}, and you use it ${often}.`,
      ],
      {},
    ];
  }
  if (name === "controls") {
    return [
      Object.entries(shelf).flatMap(([key, control]) =>
        isObject(control)
          ? `Your ${key.replaceAll("_", " ")} is ${control.value}, on a scale from ${control.min} to ${control.max}.`
          : [],
      ),
      {},
    ];
  }
  if (name === "appearance" && shelf.age !== undefined)
    return [[`You are ${shelf.age} years old.`], { ...shelf, age: null }];
  if (name !== "craft" || !Array.isArray(shelf.loras)) return [[], shelf];
  return [
    shelf.loras
      .filter(isObject)
      .map(
        ({ name: lora, trigger, ...more }) =>
          `Use the LoRA ${lora}${trigger ? `, with the trigger "${trigger}"` : ""}${holdsAnything(more) ? ` (${spoken(more)})` : ""}.`,
      ),
    { ...shelf, loras: null },
  ];
}

function shelfPrompt(name: ShelfName, { notes, items, ...fields }: JsonObject): string {
  const [sentences, rest] = knownFields(name, fields);
  const listed = [
    ...Object.entries(rest).flatMap(([key, value]) => (holdsAnything(value) ? spoken({ [key]: value }) : [])),
    ...(Array.isArray(items) ? items.filter(Boolean).map(spoken) : []),
  ];
  const body = [...sentences, ...(notes ? [spoken(notes)] : []), ...listed.map((line) => `- ${line}`)];
  const speaksForItself = ["voice", "humor", "controls"].includes(name);
  return body.length === 0 ? "" : [...(speaksForItself ? [] : [`${HEADINGS[name]}:`]), ...body].join("\n");
}

/** A persona as instructions, shelf by shelf in a fixed order. Empty shelves are left out. */
export function personaPrompt({ title, shelves }: Persona): string {
  return [`You are ${title}.`, ...SHELVES.map((name) => shelfPrompt(name, shelves[name]))]
    .filter(Boolean)
    .join("\n\n");
}
