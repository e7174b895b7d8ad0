import { unknownName } from "../../diagnostics/codes/settings.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import { holdsIn } from "../../runtime/tone.ts";
import { fieldOf, isBlank, scalarsOf } from "../../syntax/data/tree.ts";
import type { IsBroken } from "../inherit.ts";
import type { Pool, PoolRule } from "../pool/model.ts";
import type { Guide } from "./model.ts";
import { findChannel } from "./resolve.ts";

/** Adds to a pool the rules of the guides that govern it, as its front-matter narrows them. */
export function govern(pool: Pool, all: readonly Guide[], isBroken: IsBroken, report: Report): Pool {
  const { data } = pool;
  const setting = fieldOf(data, "guide");
  const names = scalarsOf(setting);
  const isNone = names.length === 1 && names[0]?.text.toLowerCase() === "none";
  const guides =
    setting && !isBlank(setting) ? all.filter((guide) => names.some(({ text }) => text === guide.name)) : all;
  let unsure = isBroken();
  for (const { text, span } of isNone ? [] : names) {
    if (all.some((guide) => guide.name === text)) continue;
    unsure = true;
    const help = suggest(text, [...all.map((guide) => guide.name), "none"]);
    if (!isBroken(text)) report(unknownName(span, `there is no guide called ${quote(text)}`, help));
  }
  const [channel] = scalarsOf(fieldOf(data, "channel"));
  if (channel && !unsure && !guides.some((guide) => findChannel(guide, channel.text))) {
    const help = suggest(
      channel.text,
      guides.flatMap((guide) => guide.channels.map(({ name }) => name)),
    );
    report(
      unknownName(channel.span, `no guide of ${pool.name} has the channel ${quote(channel.text)}`, help),
    );
    unsure = true;
  }
  const borrowed = guides.flatMap((guide) =>
    guide.rules
      .filter((rule) => holdsIn(rule, channel && findChannel(guide, channel.text)?.name))
      .map(
        (rule): PoolRule => ({
          ...rule,
          only: [],
          not: undefined,
          guide: { name: guide.name, lang: guide.lang },
        }),
      ),
  );
  return {
    ...pool,
    rules: [...pool.rules, ...borrowed],
    doubted: unsure ? new Set(pool.doubted).add("guide") : pool.doubted,
  };
}
