import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { AWKWARD } from "./book-awkward.ts";
import { focusedText, useBook } from "./book-page.ts";

const open = useBook();
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** All that an address decides. */
const state = (page) =>
  page.evaluate(() => {
    const shown = document.querySelector("section:not([hidden])");
    const chosen = shown.querySelectorAll("h2, h3, [aria-pressed=true], [aria-current=true], option:checked");
    return Array.from(chosen, (each) => each.ariaLabel ?? each.textContent).join(" | ");
  });

test("each step has an address that Back, Forward and a reload keep", async () => {
  const { page } = await open(project(AWKWARD));
  const steps = [
    () => page.getByRole("button", { name: /^scene1 \/ mood1:/ }).click(),
    () => page.getByLabel(/^theScene/).selectOption("a/b?c#d 100% é"),
    () => page.locator(".source").click(),
    () => link(page, "world").click(),
    () => page.getByRole("searchbox").pressSequentially("needle"),
    () => page.locator("#search .place").click(),
    () => link(page, "Tone guides").click(),
    () => link(page, "Check a draft against it").click(),
    () => page.locator("#check").getByLabel("Channel").selectOption("push"),
    () => link(page, "Personas").click(),
    () => page.getByRole("button", { name: "Bo", exact: true }).click(),
  ];
  await page.getByRole("button", { name: /^scene2 \/ mood1:/ }).click();
  const seen = [await state(page)];
  for (const step of steps) {
    await step();
    seen.push(await state(page));
  }
  expect(new Set(seen).size).toBe(seen.length);
  expect(seen[3]).toContain("An odd address.");
  for (const wanted of seen.toReversed().slice(1)) {
    await page.goBack();
    await expect.poll(() => state(page)).toBe(wanted);
    expect(await focusedText(page)).not.toBe("(lost)");
  }
  for (const wanted of seen.slice(1)) {
    await page.goForward();
    await page.reload();
    expect(await state(page)).toBe(wanted);
  }
});

test("a link to a line outlives other edits, and one to what is gone says so", async () => {
  const site = project(AWKWARD);
  const first = await open(site, { at: "#pools/world/en" });
  await first.page.locator(".source").nth(1).click();
  const at = new URL(first.page.url()).hash;
  const { page } = await open(site.edit("content/world.md", "## en\n", "## en\n- New.\n"), { at });
  expect(await page.locator("li[aria-current]").textContent()).toBe(
    "Meet me at the cafe.content/world.md:13",
  );
  for (const [gone, words] of [
    ["#pools/world/en?line=x", "the line"],
    ["#pools/world/de", "the cell “de”"],
    ["#pools/%E0%", "the pool “%E0%”"],
    ["#guides/x", "the guide “x”"],
    ["#check/house?channel=fax", "the channel “fax”"],
    ["#personas/ada/x", "the persona “x”"],
  ]) {
    await page.evaluate((hash) => location.assign(hash), gone);
    await expect
      .poll(() => page.getByRole("alert").allTextContents())
      .toEqual([expect.stringContaining(words)]);
  }
});

test("the theme and a draft outlast a reload", async () => {
  const { page } = await open(project(AWKWARD), { at: "#check", colorScheme: "light" });
  await page.getByRole("button", { name: /light and dark/ }).click();
  await page.getByLabel("Text to check").fill("Please note");
  await page.reload();
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(22, 26, 25)");
  expect(await page.getByRole("status").textContent()).toBe("1 error.");
});
