// Word lists for English, French and Vietnamese. In other languages, the measures that need them find nothing.

function list(words: string): string[] {
  return words.split(/\s*,\s*/);
}

export const COMMON_WORDS = new Set(
  `about after again all also and any are aren't because been before being both but can can't could did does doesn't don't down each even
  every few for from get gets got had has have her here him his how into isn't it's its just let like made make many may more most much must
  never not now off once one only other our out over own same see she should some still such take than that that's the their them then there
  these they this those three through too two under until use very was way we're were what when where which while who why will with without
  won't would yet you you're your alors au aussi aux avec avoir bien c'est car ces cette chaque comme dans des deux donc dont elle encore est
  été être fait faire ils les leur lui mais même mes moins mon nos notre nous ont par pas peu peut plus pour quand que qui sans ses son sont
  sous sur tes toi ton tous tout très une vos votre vous bạn các cho của cũng đang đây đấy được không là mình một này nha nhé những rồi thì
  tôi trong và với`.split(/\s+/),
);

export const TRANSITIONS = list(
  `and, but, so, then, yet, still, now, first, next, finally, instead, however, also, because, meanwhile, therefore, moreover, for example, in short,
  et, mais, donc, alors, puis, ensuite, enfin, pourtant, cependant, bref, d'abord, par exemple, và, nhưng, rồi, vậy, thế là, tuy nhiên`,
);

export const EXPLAINING = list(
  "because, so that, which means, that is why, for example, in other words, parce que, car, c'est-à-dire, par exemple, bởi vì, cho nên",
);

export const HEDGES = list(
  "maybe, perhaps, might, probably, possibly, somewhat, arguably, sort of, kind of, I think, peut-être, sans doute, probablement, il semble, có lẽ, hình như",
);

export const SIMILES = list("like a, like an, as if, comme un, comme une, comme si, giống như, như là");

export const IMAGE_FAMILIES: Record<string, readonly string[]> = {
  journeys: list(
    "journey*, path, paths, road*, trail*, compass, milestone*, detour*, voyage*, chemin*, boussole, hành trình, con đường",
  ),
  gardens: list(
    "garden*, seed, seeds, grow*, bloom*, harvest*, soil, jardin*, graine*, récolte*, fleur*, vườn, hạt giống, nở hoa",
  ),
  building: list(
    "foundation*, brick*, scaffold*, blueprint*, pillar*, fondation*, brique*, chantier*, pilier*, nền móng",
  ),
  fighting: list("battle*, fight*, weapon*, attack*, conquer*, war, bataille*, combat*, arme, armes, guerre"),
  cooking: list("recipe*, ingredient*, kitchen*, simmer*, bake*, recette*, ingrédient*, cuisine*, mijote*"),
  "the sea": list("sail*, anchor*, tide*, harbour*, harbor*, voile*, ancre*, marée*, vague, vagues"),
  machines: list(
    "engine, engines, gear, gears, lever*, fuel*, flywheel*, moteur*, rouage*, levier*, carburant",
  ),
};
