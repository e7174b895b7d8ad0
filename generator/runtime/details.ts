/**
 * Gives a drawn line its id and data, and makes saved state follow the id, so that rewording a line does not reset it.
 *
 * @module
 */
import { type Bag, hash, recall } from "./deck.ts";

/** State that was saved before a line had an id knows it by its text, and still counts. */
export function addDetails(bag: Bag, kept: Record<string, readonly number[]>): void {
  const drawn = recall(kept, bag.key).slice(2);
  for (const card of bag.cards) {
    const { id = null, lang = bag.lang, data = {} } = card;
    card.details = { id, lang, data: Object.freeze(data) };
    if (!id) continue;
    const key = hash(`{#${id}}`);
    if (bag.last === card.key) bag.last = key;
    card.key = key;
    card.drawn ||= drawn.includes(key);
  }
}
