import { unaccented } from "../../diagnostics/wording.ts";

/** Whole words, in which `*` stands for any ending; then pieces of scripts that have no spaces. Test it on `unaccented` text. */
export function anyWord(words: string, unspaced: string): RegExp {
  const spaced = unaccented(words)
    .replaceAll("*", "\\p{L}*")
    .split(/\s*,\s*/)
    .join("|");
  return new RegExp(`(?<!\\p{L})(?:${spaced})(?!\\p{L})|${unaccented(unspaced).split(" ").join("|")}`, "u");
}

const TAKE_IT_OUT = anyWord(
  `drop, remove, delete, omit, cut, skip, avoid, leave (?:it )?out, take (?:it )?out, rephrase, reword, rewrite, shorten, nothing, none, n/a, supprim*, rien, évit*,
  reformul*, bannir, retirer, enlever, streichen, weglassen, löschen, nichts, omitir, quitar, nada, убрать, удалить, bỏ, xóa`,
  "使わない 削除 省略 消す 不要 删除 삭제",
);
const MEANS_REMOVING = /^(?:erase|elimin|purge|destroy|kill|wipe|trash|discard|nuke|efface|detrui)/;
const ORDER =
  /^(?:be|use|say|give|try|keep|make|tell|name|describe|explain|specify|state|show|just|sois|soyez|dire|utilise[rz]?) \S/;
const VERDICT = anyWord(
  `too, never, vague, jargon, buzzwords?, filler, cliché*, unnecessary, redundant, meaningless, overused, condescending, patroni[sz]ing, aggressive, wordy, ambiguous,
  unclear, ableist, gendered, corporate, informal, stuffy, hype, depends, trop, flou, creux, anglicisme, inutile, elimin*`,
  "する 曖昧",
);

/** Whether the Use side of a pair tells the writer what to do. "delete → remove" is a pair; "very → remove" is not. */
export function isInstruction(offered: string, avoided: string): boolean {
  const [use, avoid] = [unaccented(offered), unaccented(avoided)];
  return (
    (TAKE_IT_OUT.test(use) && !TAKE_IT_OUT.test(avoid) && !MEANS_REMOVING.test(avoid)) ||
    (ORDER.test(use) && !avoid.includes(" ")) ||
    /^(?:be|use|give) /.test(use)
  );
}

/** Whether a few words may be the reason for a ban, and not a wording. */
export function mayBeVerdict(text: string): boolean {
  return VERDICT.test(unaccented(text));
}

/** Whether a remark limits where a replacement fits, as "only as a verb" does. */
export function isCondition(remark: string | undefined): boolean {
  return /\b(?:only|as an?|when|if|unless|except|seulement|sauf|quand|si)\b/i.test(remark ?? "");
}
