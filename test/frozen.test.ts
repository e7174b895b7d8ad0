import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../generator/cli/program.ts";
import { readApi } from "../generator/syntax/typescript/jsdoc.ts";
import { project, REPO } from "./support/project.ts";

// What these tests hold is promised to users. If one fails, mend the code or add a migration; do not edit a sample.

function stored() {
  const site = project();
  cpSync(join(REPO, "test/frozen/v1"), site.root, { recursive: true });
  return site;
}

test("stored content of every kind opens whole", async () => {
  const site = stored();
  const [owl, voice, tone, { personas, activePersona }] = [
    await site.load("pools/owl.ts"),
    await site.load("voices/my-tool.ts"),
    await site.load("tone/tone-guide.ts"),
    await site.load("personas.ts"),
  ];
  expect([owl.getOwlPool(5, "wake"), owl.getOwlPool(1, "visit"), owl.getOwlLine(1, "nap")]).toEqual([
    ["There you are, {name}.", "I saved you a branch."],
    ["{friend} is at the tree.", "Hoo! It is {friend}."],
    null,
  ]);
  expect(voice.myToolVoice.done({ action: "A", summary: "b" })).toEqual(["A is through: b."]);
  expect(
    tone
      .checkText(`Your fault: a solution, not a saline solution. ${"x".repeat(90)}`, { channel: "push" })
      .map(({ rule }) => rule),
  ).toEqual(["banned-phrase", "vocabulary", "short-push"]);
  expect([activePersona, personas.sailor.source, personas.sailor.shelves.outfits]).toEqual([
    "quiet",
    "pack",
    { items: ["A yellow coat"] },
  ]);
  expect(personas.quiet).toMatchObject({
    title: "Quiet",
    source: "overlay",
    shelves: { ...personas.guide.shelves, likes: { items: ["Snow"] } },
  });
});

test("stored picker state carries on", async () => {
  const site = stored();
  const { createOwlPicker } = await site.load("pools/owl.ts");
  const state = JSON.parse(site.read("picker-state.json"));
  const picker = createOwlPicker({ state });
  expect(picker.state()).toEqual(state);
  // The sample was saved after one draw under seed 7, so the other line is the one left in the bag.
  expect(picker.line(1, "wake")).toBe("The moon is up.");
  expect(createOwlPicker({ state, random: () => 0 }).line(1, "wake")).toBe(
    createOwlPicker({ state, random: () => 0.9 }).line(1, "wake"),
  );
});

test("stored voice memory carries on", async () => {
  const site = stored();
  expect(
    (await site.load("runtime/terminal.ts")).createFileMemory(site.path("voice-memory.json")).last("banner"),
  ).toBe(0);
});

test("the public functions, generated exports, commands and flags", async () => {
  const flagsOf = (command, above) => {
    const name = `${above} ${command.name()}`.trim();
    const options = command.options.map(({ flags, argChoices }) =>
      `${name} ${flags} ${argChoices?.join("|") ?? ""}`.trim(),
    );
    return [
      `${name} ${command.registeredArguments.map((each) => (each.required ? `<${each.name()}>` : `[${each.name()}]`)).join(" ")}`.trim(),
      ...options,
      ...command.commands.flatMap((each) => flagsOf(each, name)),
    ];
  };
  const site = stored();
  await site.run("build");
  const modules = [
    ...["index.ts", "vite.ts", "diagnostics/finding.ts"].map((name) => [
      `generator/${name}`,
      readFileSync(join(REPO, "generator", name), "utf8"),
    ]),
    ...Object.entries(site.tree("generated")).filter(
      ([path]) => !/runtime\/(?!voice|outcome|terminal|tone)/.test(path),
    ),
  ];
  const isPublic = (path, { name }) =>
    !path.endsWith("finding.ts") || ["Diagnostic", "Place", "Severity"].includes(name);
  const exported = modules.flatMap(([path, text]) => [
    `\n${path}`,
    ...readApi({ path, text }, () => {})
      .exports.filter((each) => isPublic(path, each))
      .map(({ signature }) => signature),
  ]);
  await expect(
    [
      ...flagsOf(
        createProgram({}, () => {}),
        "",
      ),
      ...exported,
      "",
    ].join("\n"),
  ).toMatchFileSnapshot("snapshots/api.txt");
});
