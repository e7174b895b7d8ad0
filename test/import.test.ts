import { expect, test } from "vitest";
import { adoptPlaceholders } from "../generator/authoring/import/placeholders.ts";
import { project } from "./support/project.ts";

async function imported(files, ...args) {
  const site = project(files);
  const result = await site.run("import", "--name", "p", ...args);
  if (result.status !== 0) throw new Error(result.all);
  return { site, ...result, load: () => site.load("pools/p.ts") };
}

test("a tree of even depth gives an axis for each level", async () => {
  const tree = {
    app: {
      lines: { dog: { 1: ["a", "b"], 2: ["c", "d", "e"] }, "../cat": { 1: ["f", "g"], 2: ["h", "i"] } },
    },
  };
  const { site, load } = await imported(
    { "a.json": JSON.stringify(tree) },
    "a.json",
    "--select",
    "app.lines",
    "--axes",
    "species,tier",
  );
  const { pAxes, getPPool } = await load();
  expect(pAxes).toEqual({ species: ["dog", "../cat"], tier: [1, 2] });
  expect(getPPool("dog", 2)).toEqual(["c", "d", "e"]);
  expect(Object.keys(site.tree("content"))).toEqual(
    ["cat", "dog", "index"].map((name) => `content/pools/p/${name}.md`),
  );
  expect(site.read("content/pools/p/index.md")).toContain("variants: 2");
});

test("uneven trees in several files give a file axis and a key axis", async () => {
  const files = { "a.en.yaml": "ok: [no, 1.10]\nerr:\n  lost: Lost %thing%\n", "a.fr.yaml": "ok: non\n" };
  const { load, out } = await imported(
    files,
    "a.en.yaml",
    "a.fr.yaml",
    "--axes",
    "locale,key",
    "--fallback",
    "locale=en",
  );
  const { pAxes, getPLine, getPPool } = await load();
  expect(pAxes).toEqual({ locale: ["en", "fr"], key: ["ok", "err.lost"] });
  expect(getPPool("en", "ok")).toEqual(["no", "1.10"]);
  expect(getPLine("fr", "err.lost", { thing: "keys" })).toBe("Lost keys");
  expect(getPLine("fr", "ok")).toBe("non");
  expect(out).toContain("locale: fr; key: err.lost");
});

test("a folder gives its subfolders and stems, and its gaps stay missing unless told", async () => {
  const files = {
    "d/en/hello.world.txt": "Hi\r\n\r\nHey\r\n",
    "d/en/bye.txt": "Bye",
    "d/vi/bye.txt": "Chào",
  };
  expect(await (await imported(files, "d")).site.diagnostics()).toMatchObject([
    { message: "p has no lines for vi / hello.world" },
  ]);
  const { getPPool } = await (await imported(files, "d", "--silent")).load();
  expect([getPPool("en", "hello.world"), getPPool("vi", "hello.world")]).toEqual([["Hi", "Hey"], []]);
});

test("records give the fields that are named", async () => {
  const files = {
    "r.json": JSON.stringify([
      { id: 1, mood: "up", say: "Yay" },
      { id: 2, mood: "down", say: "Oh" },
    ]),
  };
  const { load, out } = await imported(files, "r.json", "--text", "say", "--axes", "mood");
  expect((await load()).getPLine("down")).toBe("Oh");
  expect(out).toContain('the field "id" was not read');
  expect(await project(files).run("import", "r.json", "--name", "p")).toMatchObject({
    status: 2,
    err: expect.stringContaining("--text: id, mood or say"),
  });
});

test("seven levels are more than headings can nest", async () => {
  const { load } = await imported({ "a.json": '{"a":{"a":{"c":{"d":{"e":{"f":{"g":["x"]}}}}}}}' }, "a.json");
  expect((await load()).getPLine(..."aacdefg")).toBe("x");
});

test("what is dropped is reported at its place", async () => {
  const site = project({ "a.json": '{ "a": ["x", "x", "", 7, null], "b": {} }' });
  expect(await site.found("import", "a.json", "--name", "p")).toEqual(
    ['"x"', '""', "7", "null", "{}"].map((at) => `not-imported: ${at}`),
  );
});

test("import never overwrites", async () => {
  const { site } = await imported({ "a.json": '["x"]', "b.json": '["y"]' }, "a.json");
  const before = site.tree();
  for (const name of ["p", "P"]) expect((await site.run("import", "b.json", "--name", name)).status).toBe(1);
  expect(site.tree()).toEqual(before);
});

test.each([
  ["{a} {{b}} %c% ${d} {{ e }} {0}", "{a} {b} {c} {d} {e} {0}"],
  ["{ a } {} } $5", "{{ a }} {{}} }} $5"],
  ["50%-60% of %s%d at /caf%C3%A9%20x", "50%-60% of %s%d at /caf%C3%A9%20x"],
])("%j becomes %j", (text, line) => {
  expect(adoptPlaceholders(text)).toBe(line);
});
