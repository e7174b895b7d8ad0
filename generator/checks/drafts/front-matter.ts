import { asLanguageTag } from "../../content/language.ts";
import type { Guide } from "../../content/tone/model.ts";
import { findChannel } from "../../content/tone/model.ts";
import { unknownName } from "../../diagnostics/codes/settings.ts";
import type { Report } from "../../diagnostics/finding.ts";
import { quote, suggest } from "../../diagnostics/wording.ts";
import type { Scalar } from "../../syntax/data/tree.ts";
import type { Draft } from "../../syntax/draft.ts";
import { readSetting } from "../../syntax/markdown/front-matter.ts";
import type { LintOptions } from "./searches.ts";

/** The channel and language of a draft: the flags win over its front-matter. */
export function optionsFor(
  draft: Pick<Draft, "frontMatter" | "lang">,
  guide: Guide,
  flags: LintOptions,
  report: Report,
): LintOptions {
  const setting = (key: string): Scalar | undefined =>
    draft.frontMatter && readSetting(draft.frontMatter, key, report);
  const named = flags.channel === undefined && guide.channels.length > 0 ? setting("channel") : undefined;
  const channel = named && findChannel(guide, named.text);
  if (named && !channel) {
    const help = suggest(named.text, guide.channels);
    report(unknownName(named.span, `the guide has no channel ${quote(named.text)}`, help));
  }
  return {
    channel: flags.channel ?? channel?.name,
    lang: flags.lang ?? asLanguageTag(setting("lang")?.text ?? draft.lang ?? ""),
  };
}
