import { chmodSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import * as runtime from "../../generator/runtime/voice.ts";
import { project, ruleOf } from "../support/project.ts";
import { typeErrors } from "../support/types.ts";

const { checkVoice, checkVoiceLine, createVoice, isCi, voiceLines } = runtime;
const ON = { tty: true, json: false, quiet: false, env: {} };
const OUTCOME = { action: "Sync", summary: "2 files" };
const voiceFile = (body, settings = "") =>
  project({ "content/my-tool.md": `---\nkind: voice\n${settings}\n---\n${body}` });

describe("compiling", () => {
  test("gives a typed VoiceDef, with text kept as text", async () => {
    const site = voiceFile('## banner\n- {{hi}} "`\\\n## Done\n- `${action}` \\ "{summary}" ${{x}}');
    const { myToolVoice } = await site.load("voices/my-tool.ts");
    expect([myToolVoice.banner, myToolVoice.done(OUTCOME)]).toEqual([
      ['{hi} "`\\'],
      ['`$Sync` \\ "2 files" ${x}'],
    ]);
    expect(
      typeErrors(
        site,
        'import { myToolVoice } from "./generated/voices/my-tool.js"; import { checkVoice } from "./generated/runtime/voice.js"; checkVoice("t", myToolVoice);',
      ),
    ).toEqual([]);
  });

  test.each([
    [
      "## empty\n- It’s — ok…",
      [
        ["’", `Write "'" instead.`],
        ["—", 'Write "-" instead.'],
        ["…", 'Write "..." instead.'],
      ],
    ],
    ['## empty\n- `"a\\nb"`', [["\\n", "Write an ordinary space instead."]]],
    [`## empty\n- ${"a".repeat(72)}b`, [["b", "Cut 1 character."]]],
    [`## done\n- ${"a".repeat(72)}{action}`, []],
    ["## banner\n- {action}", [["{action}", expect.stringContaining("Only done lines")]]],
    ["## done\n- {state}", [["{state}", expect.stringContaining("Only done lines")]]],
    ["## baner\n- x", [["baner", 'Did you mean "banner"?']]],
  ])("%j", async (body, found) => {
    expect((await voiceFile(body).diagnostics()).map(({ at, help }) => [at, help])).toEqual(found);
  });

  test("rules and guides apply", async () => {
    const site = voiceFile(
      "## banner\n- yay oops\n## done\n- Yay",
      ruleOf("ban: yay\nwhen: { slot: done }"),
    ).write({ "ref/tone-guide.md": "## Banned phrases\n- oops" });
    expect(await site.found()).toEqual(["banned-phrase: oops", "r: Yay"]);
  });
});

describe("the runtime", () => {
  const draw = (options, count = 1) => {
    const voice = createVoice({ banner: ["A", "B", "C"] }, { ...ON, ...options });
    return Array.from({ length: count }, () => voice.line("banner")).join("");
  };
  const memory = (last) => ({ last: () => last, remember: vi.fn() });

  test("rotates from start, or from its memory", () => {
    expect([
      draw({ start: 4 }, 4),
      draw({ start: 4, memory: memory(2) }, 2),
      draw({ start: 4, memory: memory(null) }),
    ]).toEqual(["BCAB", "AB", "B"]);
    const kept = memory(0);
    draw({ memory: kept });
    expect(kept.remember.mock.calls).toEqual([["banner", 1]]);
  });

  test.each([-1, -3, 1.5, Number.NaN, Number.POSITIVE_INFINITY, 1e300, 99])(
    "%d as start or memory still gives a line",
    (odd) => {
      expect(draw({ start: odd }) + draw({ memory: memory(odd) })).toMatch(/^[ABC]{2}$/);
    },
  );

  test.each([{ tty: false }, { json: true }, { quiet: true }, { env: { CI: "1" } }])(
    "is off under %j",
    (options) => {
      expect(draw(options)).toBe("");
    },
  );

  test("celebrates once, and a dropped line does not count", () => {
    const voice = createVoice({ done: ({ summary }) => [summary] }, ON);
    const lines = [undefined, { ...OUTCOME, summary: "é" }, OUTCOME, OUTCOME].map((outcome) =>
      voice.line("done", outcome),
    );
    expect([...lines, voice.line("empty")]).toEqual([null, null, "2 files", null, null]);
  });

  test("checks and lists lines", () => {
    expect([undefined, "", " 0 ", "FALSE", "true", "no"].map((CI) => isCi({ CI }))).toEqual([
      false,
      false,
      false,
      false,
      true,
      true,
    ]);
    expect(
      ["a".repeat(72), "a".repeat(73), "a\nb", "\t"].map((line) => checkVoiceLine(line) === null),
    ).toEqual([true, false, false, false]);
    expect(
      voiceLines({ healthy: ["h"], empty: ["e"], summary: ["s"], banner: ["b"], done: () => ["d"] }),
    ).toEqual(["b", "s", "e", "h"]);
    expect(() => checkVoice("tool", { empty: ["é"] })).toThrow(/tool: the empty line "é"/);
  });
});

describe("the speaker", () => {
  afterEach(() => vi.unstubAllGlobals());

  async function speakIn(host, work) {
    const { createSpeaker } = await voiceFile("").load("runtime/terminal.ts");
    const said = [];
    vi.stubGlobal("process", {
      ...process,
      argv: ["node", "tool"],
      env: {},
      exitCode: undefined,
      stdout: { isTTY: true, write: (text) => said.push(text) },
      ...host,
    });
    await work(() => createSpeaker({ banner: ["Hi"], done: () => ["Done"] }));
    return said.join("");
  }

  test.each([
    [{}, "Hi\n"],
    [{ argv: ["node", "tool", "--", "--json"] }, "Hi\n"],
    [{ argv: ["node", "tool", "--json"] }, ""],
    [{ argv: ["node", "tool", "--quiet"] }, ""],
    [{ env: { CI: "1" } }, ""],
    [{ exitCode: 1 }, ""],
    [{ stdout: { isTTY: false, write: expect.unreachable } }, ""],
  ])("reads its process: %j", async (host, said) => {
    expect(await speakIn(host, (make) => make().say("banner"))).toBe(said);
  });

  test("celebrates once in a process, and is silent after a failure", async () => {
    const said = await speakIn({}, async (make) => {
      make().say("done", OUTCOME);
      make().say("done", OUTCOME);
      await expect(make().guard(() => Promise.reject(new Error("no")))).rejects.toThrow("no");
      make().say("banner");
    });
    expect(said).toBe("Done\n");
  });

  test("a file carries the rotation across runs, and a bad one breaks nothing", async () => {
    const site = voiceFile("");
    const { createFileMemory } = await site.load("runtime/terminal.ts");
    const run = (path) =>
      createVoice(
        { banner: ["A", "B", "C"] },
        { ...ON, start: 0, memory: createFileMemory(site.path(path)) },
      ).line("banner");
    expect([run("new/m.json"), run("new/m.json"), run("new/m.json")]).toEqual(["A", "B", "C"]);
    site.write({ "corrupt.json": "{", "locked.json": site.read("new/m.json") });
    chmodSync(site.path("locked.json"), 0o444);
    expect(
      ["corrupt.json", "corrupt.json", "locked.json", "locked.json", "new", "corrupt.json/x"]
        .map(run)
        .join(""),
    ).toBe("ABAAAA");
  });
});
