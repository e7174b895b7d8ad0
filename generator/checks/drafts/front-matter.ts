import { asLanguageTag } from "../../content/schema.ts";
import type { Guide } from "../../content/tone/model.ts";
import { findChannel } from "../../content/tone/resolve.ts";
import { unknownName } from "../../diagnostics/codes/settings.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { textOf } from "../../diagnostics/source.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import { fieldOf, type Scalar, scalarsOf } from "../../syntax/data/tree.ts";
import { readYaml } from "../../syntax/data/yaml.ts";
import type { Draft } from "../../syntax/draft.ts";
import { locate } from "../../syntax/text/located.ts";
import type { LintOptions } from "./lint.ts";

/** Reads one line, since the rest of a draft's front-matter belongs to other tools. */
function setting({ frontMatter }: Draft, key: string, report: Report): Scalar | undefined {
  const found = frontMatter && new RegExp(`^(${key}) *:.*`, "mi").exec(textOf(frontMatter));
  if (!frontMatter || !found) return undefined;
  const start = frontMatter.start + found.index;
  return scalarsOf(
    fieldOf(readYaml(locate(frontMatter.source, start, start + found[0].length), report), found[1] ?? key),
  )[0];
}

/** The channel and language of a draft: the flags win over its front-matter. */
export function optionsFor(draft: Draft, guide: Guide, flags: LintOptions, report: Report): LintOptions {
  const named =
    flags.channel === undefined && guide.channels.length > 0 ? setting(draft, "channel", report) : undefined;
  const channel = named && findChannel(guide, named.text);
  if (named && !channel) {
    const help = suggest(named.text, guide.channels);
    report(unknownName(named.span, `the guide has no channel ${quote(named.text)}`, help));
  }
  return {
    channel: flags.channel ?? channel?.name,
    lang: flags.lang ?? asLanguageTag(setting(draft, "lang", report)?.text ?? ""),
  };
}
