import { expect, test } from "vitest";
import { getGuestPool, guestAxes } from "../generated/pools/guest.ts";
import { getPetLine, getPetPool, petAxes } from "../generated/pools/pet.ts";
import { celebrate, FRIENDS, greetings } from "../scripts/demo-app.ts";
import { showcase } from "./support/project.ts";

test("a build from nothing restores the committed modules and docs", async () => {
  const site = showcase();
  const committed = site.tree("generated");
  site.remove("generated");
  await site.run("build");
  await site.run("docs");
  expect(site.tree("generated")).toEqual(committed);
});

test.each([
  ["no-guilt", "pools/pet/dog.md", "### comeback\n\n", "Sếp lười quá.", "lười"],
  ["no-comparison", "pools/pet/dog.md", "### morning\n\n", "Sếp KÉM **hơn** rồi.", "KÉM **hơn"],
  ["no-comparison", "pools/guest.md", "### arrive\n\n", "Vườn bạn thua rồi.", "thua"],
  ["no-comparison", "pools/social.md", "## goodWeek\n\n", "{friend} xếp cuối.", "xếp cuối"],
  ["no-phantom-gift", "pools/pet/cat.md", "### friendVisit\n\n", "Có khách 🎁", "🎁"],
  ["dog-sounds", "pools/pet/dog.md", "### night\n\n", "Meo, Sếp ơi.", "Meo"],
  ["cat-sounds", "pools/pet/cat.md", "### night\n\n", "Gâu.", "Gâu"],
  ["guest-is-not-sep", "pools/guest.md", "### arrive\n\n", "Chào bạn, chào Sếp!", "Sếp"],
  ["no-friend-stats", "pools/social.md", "## goodWeek\n\n", "{friend} hạng {rank}!", "{rank}"],
])("%s: a line planted in %s fails the build", async (rule, file, heading, line, at) => {
  const site = showcase().edit(`content/${file}`, heading, `${heading}- ${line}\n`);
  const before = site.tree("generated");
  expect(await site.found("build")).toEqual([`${rule}: ${at}`]);
  expect((await site.run("build")).status).toBe(1);
  expect(site.tree("generated")).toEqual(before);
});

test("a line planted in a quiet week fails the build", async () => {
  const site = showcase().edit(
    "content/pools/social.md",
    "## goodWeek",
    "## quietWeek\n\n- Tuần này yên ắng.\n\n## goodWeek",
  );
  expect(await site.found("build")).toEqual(["silent-cell: Tuần này yên ắng."]);
});

test("the pet has three lines for each event but a quiet week, and a guest is never Sếp", () => {
  const events = petAxes.event.filter((event) => event !== "quietWeek");
  expect(events.map((event) => getPetPool("cat", 5, event).length)).toEqual(Array(8).fill(3));
  expect(getPetLine("dog", 3, "quietWeek")).toBeNull();
  expect(
    guestAxes.event
      .flatMap((event) => getGuestPool("dog", event))
      .filter((line) => /(?<!của )Sếp/.test(line)),
  ).toEqual([]);
});

test("the demo celebrates friends in the order in which they became friends", () => {
  expect(celebrate(FRIENDS).map((line) => FRIENDS.find(({ name }) => line.includes(name)).name)).toEqual([
    "Bơ",
    "Mít",
    "Xoài",
  ]);
  expect(greetings()["At home"][0]).toContain("Sếp");
});
