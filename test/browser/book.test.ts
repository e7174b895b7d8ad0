import { expect, test } from "vitest";
import { onePool, showcase } from "../support/project.ts";
import { useBook } from "./book-page.ts";

const open = useBook();

test("the grid filters by axis, and search finds lines without their accents", async () => {
  const { page, trouble } = await open(showcase());
  expect([await page.locator(".cell.written").count(), await page.locator(".cell.silent").count()]).toEqual([
    48, 6,
  ]);
  await page.getByRole("group", { name: "Filters" }).getByLabel("species").selectOption("cat");
  expect(await page.locator(".cell").count()).toBe(27);
  await page.getByRole("searchbox").fill("tu lanh");
  expect(await page.locator("#search mark").allTextContents()).toEqual(["tủ lạnh"]);
  await page.locator("#search .place").click();
  expect(await page.locator(".cell[aria-pressed=true]").getAttribute("title")).toContain(
    "cat / mid / petting",
  );
  expect(trouble).toEqual([]);
});

test("say it draws from the real deck, with params", async () => {
  const { page, said } = await open(showcase());
  await page.getByRole("link", { name: "toast", exact: true }).click();
  await page.getByRole("button", { name: /^fr \/ streak/ }).click();
  await page.getByLabel("days").fill("7");
  const lines = [];
  for (let draw = 0; draw < 2; draw++) {
    await page.getByRole("button", { name: "Say it" }).click();
    lines.push(await said());
  }
  expect(lines.sort()).toEqual(["7 days in a row!", "That makes 7 days. Lovely."]);
});

async function harbour(cell) {
  const opened = await open(showcase());
  await opened.page.getByRole("link", { name: "harbour", exact: true }).click();
  await opened.page.getByRole("button", { name: new RegExp(`^${cell}`) }).click();
  const hear = async (times) => {
    const lines = [];
    while (lines.length < times) {
      await opened.page.getByRole("button", { name: "Say it" }).click();
      lines.push(await opened.said());
    }
    return lines;
  };
  return { ...opened, hear };
}

test("a number picks its plural form, and a list picks a branch", async () => {
  const { page, hear, trouble } = await harbour("ru / keeper / streak");
  expect(await hear(6)).toContain("Маяк горит уже 3 дня.");
  await page.getByLabel("days").fill("21");
  expect(await hear(6)).toContain("Маяк горит уже 21 день.");
  await page.getByLabel("days").fill("0");
  expect(await hear(6)).toContain("Маяк горит уже 0 дней.");
  await page.getByRole("button", { name: /^ru \/ keeper \/ arrive/ }).click();
  expect((await hear(6)).join()).not.toContain("ракушку");
  await page.getByLabel("guest").selectOption("she");
  expect(await hear(8)).toContain("Заходила гостья, оставила ракушку.");
  expect(trouble).toEqual([]);
});

test("a once-only line is said once, with its details, until the picker starts over", async () => {
  const { page, hear, said } = await harbour("ja / keeper / arrive");
  expect((await hear(6)).map((line) => line.includes("新入り"))).toEqual([true, ...Array(5).fill(false)]);
  await page.getByRole("button", { name: /^Start over/ }).click();
  await hear(1);
  expect([await said(), await page.locator(".details code").allTextContents()]).toEqual([
    "君が新入りだね。さあ、入って！",
    ["#first", ".once", "mood=curious"],
  ]);
});

test("lines show their attributes, and search finds them", async () => {
  const { page } = await harbour("ru / keeper / arrive");
  expect(await page.locator(".cell-lines .tags").last().locator("code").allTextContents()).toEqual([
    "#wink",
    "weight=0.2",
    "mood=curious",
  ]);
  for (const [query, lines, mark] of [
    ["#wink", 4, "#wink"],
    [".once", 4, ".once"],
    ["kettle.ogg", 1, "kettle.ogg"],
    ["يوما على", 1, "يومًا على"],
  ]) {
    await page.getByRole("searchbox").fill(query);
    expect(await page.locator("#search mark").allTextContents()).toEqual(Array(lines).fill(mark));
  }
});

test("an Arabic line runs right to left, though it opens with a choice or a name", async () => {
  const { page } = await harbour("ar / keeper / streak");
  const directions = (items) => items.map((item) => getComputedStyle(item).direction);
  expect(await page.locator(".cell-lines .words").evaluateAll(directions)).toEqual(Array(4).fill("rtl"));
  expect(await page.locator(".choice").first().locator(".key").allTextContents()).toEqual([
    "days, plural",
    "zero",
    "one",
    "two",
    "few",
    "many",
    "other",
  ]);
  const named = await open(onePool("params: { name: {} }", "- {name}، أهلًا!"));
  expect(await named.page.locator(".words").evaluateAll(directions)).toEqual(["rtl", "rtl"]);
});

test("a partial cell shows what it says, and its own lines can be found", async () => {
  const { page, said } = await open(
    onePool(
      "axes: { locale: [en, fr] }\nvariants: 2\nfallback: { locale: en }\npartial: inherit",
      "## en\n- Hello\n- Hello there\n## fr\n- Salut",
    ),
  );
  await page.getByRole("searchbox").fill("salut");
  await page.locator("#search .place").click();
  expect(await page.locator(".cell.partial").getAttribute("aria-pressed")).toBe("true");
  expect(
    await page
      .locator(".cell-lines .words")
      .evaluateAll((items) => items.map((item) => `${item.lang}: ${item.textContent}`)),
  ).toEqual(["en: Hello", "en: Hello there", "fr: Salut"]);
  await page.getByRole("button", { name: "Say it" }).click();
  expect(await said()).toContain("Hello");
});

test("each locale shows its missing and stale translations", async () => {
  const { page } = await open(
    onePool(
      "axes: { locale: [en, fr] }",
      "## en\n- One {#a}\n- <b>Two</b> {#b}\n- Three {#c}\n## fr\n- Un {#a}\n- Trois {#c from=h00000000}",
    ),
  );
  await page.getByText("1 missing, 1 stale, 1 done").click();
  expect(await page.locator(".translations li:visible").allTextContents()).toEqual([
    "ThreeStale:Trois",
    "<b>Two</b>Missing",
  ]);
});

test("say it never throws, whatever is typed or left out", async () => {
  const { page, said, trouble } = await open(
    onePool(
      "lang: en\nparams: { n: { type: number }, constructor: { values: [a, b] } }",
      "- {constructor, select, a {A} b {B}} {n, plural, one {# day} other {# days}}",
    ),
  );
  const lines = [await said()];
  for (const typed of ["-1", "1.5", "1e999", "-", ""]) {
    await page.getByLabel("n", { exact: true }).clear();
    await page.getByLabel("n", { exact: true }).pressSequentially(typed);
    await page.getByRole("button", { name: "Say it" }).click();
    lines.push(await said());
  }
  expect([lines, trouble]).toEqual([
    ["A 3 days", "A -1 day", "A 1.5 days", ...Array(3).fill("A 3 days")],
    [],
  ]);
});

test("text is checked as it is typed, in the chosen guide and channel", async () => {
  const { page } = await open(showcase(), { at: "#check" });
  const check = page.locator("#check");
  await check.getByLabel("Text to check").pressSequentially("Pas d’ÉCHEC ici");
  expect(await check.locator("mark").allTextContents()).toEqual(["ÉCHEC"]);
  await check.getByLabel("Text to check").fill("a".repeat(91));
  expect(await check.getByRole("status").textContent()).toContain("No rule is broken");
  await check.getByLabel("Channel").selectOption("notification");
  expect(await check.locator(".findings code").allTextContents()).toEqual(["notification-courte"]);
});

test("it works from the keyboard alone", async () => {
  const { page, said } = await open(showcase());
  for (let tabs = 0; tabs < 30 && !(await page.locator(".cell:focus").count()); tabs++)
    await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", ...Array(8).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  expect(await page.locator(".cell:focus").getAttribute("title")).toBe("dog / mid / quietWeek: silent");
  expect(await said()).toContain("Silence");
  await page.keyboard.type("/meo");
  expect(await page.getByRole("searchbox").inputValue()).toBe("meo");
});

test("it follows light and dark, and fits a phone", async () => {
  const { page } = await open(showcase(), { colorScheme: "dark", viewport: { width: 360, height: 700 } });
  const red = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]));
  expect(await red()).toBeLessThan(60);
  await page.getByRole("button", { name: /light and dark/ }).click();
  expect(await red()).toBeGreaterThan(200);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("right-to-left lines run that way, and markup in a line stays text", async () => {
  const hostile = '</script><img src=x onerror="throw 1"> & `${{x}}` \\';
  const { page, trouble } = await open(onePool("", `# <b>Title</b>\n\n- سلام بر همه!\n- ${hostile}`));
  const lines = await page
    .locator(".cell-lines .words")
    .evaluateAll((items) => items.map((item) => [item.textContent, getComputedStyle(item).direction]));
  expect(lines).toEqual([
    ["سلام بر همه!", "rtl"],
    [hostile, "ltr"],
  ]);
  expect([await page.locator("h3").textContent(), trouble]).toEqual(["<b>Title</b>", []]);
});

test("30,000 lines put only a screenful in the page", async () => {
  const keys = Array.from({ length: 10_000 }, (_, index) => `k${index}`);
  const { page } = await open(
    onePool(
      `axes: { key: [${keys.join(",\n ")}] }`,
      keys.map((key) => `## ${key}\n- one ${key}\n- two ${key}\n- three ${key}`).join("\n"),
    ),
  );
  await page.getByRole("searchbox").fill("k");
  expect(await page.locator("#search h2").textContent()).toBe("30,000 lines found");
  // One of the elements is each choice in the two drop-down lists.
  expect(await page.locator("body *:not(option)").count()).toBeLessThan(1000);
});
