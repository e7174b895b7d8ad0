import { anyWord } from "../../content/tone/replacement.ts";
import { unaccented } from "../../diagnostics/wording.ts";

export type Role = "avoid" | "use" | "reason";

// Tried in order: "instead of" and "do not use" hold words that would otherwise mean "use".
const ROLES: readonly [Role, RegExp][] = [
  [
    "reason",
    anyWord(
      "why, reasons?, rationale, because, notes?, pourquoi, raisons?, warum, grund, por qué, motivo, razón, perché, waarom, почему, причина, lý do, vì sao, neden",
      "理由 原因 備考 이유",
    ),
  ],
  [
    "avoid",
    anyWord(
      `avoid*, instead of, rather than, don'?t*, not, never, bad, wrong, incorrect, banned, forbidden, ng, évit*, au lieu de, plutôt que, pas, interdit*,
      banni*, proscrire, vermeid*, statt, anstatt, nicht, falsch, verboten*, en (?:vez|lugar) de, em vez de, no (?:digas|decir|usar|uses), não, prohibid*,
      invece di, non, vermijd*, niet, in plaats van, undvik, unikaj, zamiast, избега*, вместо(?! этого), не, нельзя, tránh, không, đừng, thay vì, cấm, kaçın*, hindari`,
      "避け 禁止 使わない 避免 不要 禁用 别说 피할 피해 금지 ❌ ✗ ✘ 🚫 👎",
    ),
  ],
  [
    "use",
    anyWord(
      `use, say, prefer*, instead, do, write, try, good, better, right, correct, ok, replace*, alternatives?, recommended, utilis*, dire, dis, dites, dit, plutôt,
      privilégi*, à la place, verwend*, besser, stattdessen, sag*, richtig, usar?, usare, di, decir, diga, mejor, prefier*, prefira, gebruik*, zeg, använd,
      używaj, использ*, говори*, пиши*, лучше, замена, dùng, nên, hãy, thay bằng, kullan*, gunakan`,
      "代わり 言い換え 使う 推奨 推荐 建议 改用 使用 替代 대신 권장 사용 ✅ ✓ ✔ 👍",
    ),
  ],
];

/** What a column header or a heading introduces, in any of the languages above. */
export function roleOf(header: string): Role | undefined {
  const text = unaccented(header).replace("’", "'");
  // "Words to avoid, and why" is about the words.
  if (/\bavoid\b/.test(text) && !/^\W*(?:why|reason)/.test(text)) return "avoid";
  return ROLES.find(([, pattern]) => pattern.test(text))?.[0];
}

const VAGUE = anyWord(
  "instead, do, try, good, better, ok, right, alternatives?, à la place, plutôt, stattdessen, hãy, nên",
  "✅ ✓ ✔ 👍",
);
const WORDING = anyWord("use, say, write, prefer*, replace*, utilis*, dire, dites", "使う");

/** "Instead" or "What to do" may head wordings, but just as well instructions. */
export function promisesWordings(header: string): boolean {
  return WORDING.test(unaccented(header)) || !VAGUE.test(unaccented(header));
}
