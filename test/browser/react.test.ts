import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { codeIn, follow } from "../support/manual.ts";
import { REPO } from "../support/project.ts";
import { tsc } from "../support/types.ts";

const PAGE = "docs/react.md";
const RUSSIAN = ["Уже 22 дня подряд, <b>Мира</b>!", "<b>Мира</b> держится 22 дня."];

let browser;
let server;
beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(() => server?.kill());
afterAll(() => browser.close());

async function recipe() {
  const site = await follow(PAGE);
  symlinkSync(join(REPO, "node_modules"), site.path("node_modules"), "junction");
  expect(await site.found("build")).toEqual([]);
  return site;
}

/** Bundles and starts the app with the manual's own commands, and opens it. */
async function open(site) {
  const commands = codeIn(PAGE)
    .find(({ lang }) => lang === "sh")
    .value.split("\n")
    .map((line) => line.split(" "));
  for (const [, , ...args] of commands.filter(([, tool]) => tool === "esbuild"))
    execFileSync(join(REPO, "node_modules/.bin/esbuild"), args, { cwd: site.root, stdio: "pipe" });
  server = spawn(process.execPath, commands.at(-1).slice(1), { cwd: site.root, env: { PORT: "0" } });
  const [address] = await once(server.stdout, "data");

  const page = await browser.newPage();
  const [trouble, scripts] = [[], []];
  page.on("pageerror", ({ message }) => trouble.push(message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const html = await (await page.goto(`${address}`.trim())).text();
  const withoutComments = (text) => text.replaceAll("<!-- -->", "");
  return {
    page,
    trouble,
    served: withoutComments(/<p lang="ru" dir="auto">(.*)<\/p>/.exec(html)[1]),
    shown: async () => withoutComments(await page.locator("p").innerHTML()),
    downloaded: async () => (await Promise.all(scripts)).join().match(/держится|has kept it up/g) ?? [],
  };
}

test("the manual's app hydrates a bold name in a Russian plural, and loads a locale on demand", async () => {
  const { page, trouble, served, shown, downloaded } = await open(await recipe());
  expect(RUSSIAN).toContain(served);
  expect([await shown(), await downloaded()]).toEqual([served, []]);

  await page.getByRole("button", { name: "Русский" }).click();
  await expect.poll(shown).toBe(RUSSIAN.find((line) => line !== served));
  expect(new Set(await downloaded())).toEqual(new Set(["держится"]));

  await page.getByRole("button", { name: "English" }).click();
  await expect
    .poll(() => page.locator("p[lang=en]").allTextContents())
    .toEqual([expect.stringContaining("22 days")]);
  expect(trouble).toEqual([]);
});

test("a line that differs in the browser would be noticed", async () => {
  const site = (await recipe()).edit("src/client.tsx", "props!)", 'props!.replaceAll("22", "23"))');
  const { trouble } = await open(site);
  await expect.poll(() => trouble.join()).toContain("Hydration failed");
});

test("the manual's app type-checks", async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    jsx: "react-jsx",
    module: "preserve",
    types: ["node"],
  };
  const site = (await recipe()).write({
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src"] }),
  });
  expect(tsc("typescript", site)).toBe("");
});
