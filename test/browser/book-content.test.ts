import { expect, test } from "vitest";
import { project, showcase } from "../support/project.ts";
import { AWKWARD } from "./book-awkward.ts";
import { useBook } from "./book-page.ts";

const open = useBook();

test("every line names the file and the line where it is written", async () => {
  const site = showcase();
  const { page } = await open(site, { at: "#search?q=e" });
  while (await page.locator("#search .more").isVisible()) await page.locator("#search .more").click();
  const found = await page
    .locator("#search li:not(:has(.choice))")
    .evaluateAll((items) =>
      items.map((item) => [item.firstChild.textContent, item.querySelector(".muted").textContent]),
    );
  expect(found.length).toBeGreaterThan(60);
  for (const [text, place] of found) {
    const [file, line] = place.split(":");
    expect(site.read(file).split("\n")[line - 1], place).toContain(text.slice(0, 20));
  }
});

test("notes are markdown that runs nothing and fetches nothing, and a cell shows its own", async () => {
  const { page } = await open(project(AWKWARD), { at: "#pools/tall/scene1/mood1" });
  const about = page.locator("#pools .about");
  expect(await about.locator("strong, em, th").allTextContents()).toEqual([
    "whole",
    "Speaker",
    "Pace",
    "Owl",
    "slow",
  ]);
  expect(await about.locator("a").evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    "https://example.com/brief",
    "https://example.com/chart.png",
  ]);
  expect(await about.textContent()).toContain('this (javascript:alert(1)).\n<img src=x onerror="throw 1">');
  expect(await page.locator(".note .markdown").allTextContents()).toEqual([
    "Keep the opening short.",
    "Only here.",
  ]);
  await page.getByRole("button", { name: /^scene1 \/ mood2:/ }).click();
  expect(await page.locator(".note code").allTextContents()).toEqual(["short"]);
  expect(await page.locator(".note").count()).toBe(1);
});

test.each(["house", "annex"])("the guide %s is shown whole", async (name) => {
  const annex =
    "---\nkind: tone-guide\nextends: house\nstatus: draft\n---\n\n## Vocabulary\n\n- whilst → while\n";
  const { page } = await open(project({ ...AWKWARD, "content/annex.md": annex }), { at: `#guides/${name}` });
  const text = await page.locator("#guides").textContent();
  const wanted = [
    "Status: draft",
    "Gardens; weather.",
    "Kindness outranks all else.",
    "We grow stiff in apologies.",
    "Nobody says it aloud.",
    "it only delays",
    "A lock screen is small.",
    "pushlowhighnone",
    "Escalation",
    "Fetch a person.",
    "no-manifesto",
    ...(name === "house" ? ["The <b>house</b> voice", "An opening remark."] : []),
  ];
  expect(wanted.filter((each) => !text.includes(each))).toEqual([]);
});

test("a persona has its description", async () => {
  const { page } = await open(project(AWKWARD), { at: "#personas/cy" });
  expect(await page.locator(".personas td").first().innerHTML()).toContain(
    "Cy keeps the <strong>night</strong> desk.",
  );
});

test("choosing a cell uses up no draw, so each round is a whole deck", async () => {
  const { page, said } = await open(project(AWKWARD), { at: "#pools/world" });
  await page.getByLabel("name").fill("Sam");
  for (let round = 0; round < 4; round++) {
    const heard = new Set();
    for (let draw = 0; draw < 3; draw++) {
      await page.getByRole("button", { name: /^ar:/ }).click();
      await page.getByRole("button", { name: "Say it" }).click();
      heard.add(await said());
    }
    expect(heard.size).toBe(3);
  }
});

test("the bubble follows a param as it is typed, and lists each wording", async () => {
  const { page, said } = await open(project(AWKWARD), { at: "#pools/world/en" });
  await page.getByLabel("name").pressSequentially("Jo");
  expect(await said()).toBe("Hello, Jo, and welcome.");
  await page.locator(".source").nth(3).click();
  await page.getByLabel("n", { exact: true }).pressSequentially("1200");
  expect(await said()).toBe("She has 1,200 seeds.");
  await page.getByLabel("who").selectOption("they");
  expect(await said()).toBe("They have 1,200 seeds.");
  await page.getByText("Each wording (6)").click();
  expect(await page.locator(".wordings .words:visible").allTextContents()).toEqual(
    ["She has", "They have"].flatMap((who) =>
      ["no seed", "1 seed", "4 seeds"].map((what) => `${who} ${what}.`),
    ),
  );
});
