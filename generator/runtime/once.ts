/**
 * Lines that a picker says at most once, in any cell or locale, and before the others of their cell.
 *
 * @module
 */
import { type Bag, fits, recall } from "./deck.ts";

/** Deals such lines apart from the deck. It knows them by their keys, so it comes after `followIds`. */
export function sayOnce(bag: Bag, kept: Record<string, readonly number[]>): void {
  const { cards, deal } = bag;
  const once = cards.filter((card) => card.once);
  const others = cards.filter((card) => !card.once);
  bag.deal = (_, values, random) => {
    const said = recall(kept, "once");
    const card = once.find((each) => fits(each, values) && !said.includes(each.key));
    if (card) Object.assign(kept, { once: [...said, card.key] });
    return card ?? deal({ ...bag, cards: others }, values, random);
  };
}
