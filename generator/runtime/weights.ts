/**
 * Deals lines as often as their weights say. Each line waits its turn, and a heavier one waits less. Unlike a
 * lottery, this keeps the shares true although no line may come twice running, and passes none over for long.
 *
 * @module
 */
import { type Bag, type Card, fits, recall, withoutLast } from "./deck.ts";

/** How many turns a line that could not be dealt may make up later. */
const MOST_OWED = 4;

/** A cell in which no line has a weight stays a plain deck. */
export function weigh(bag: Bag, kept: Record<string, readonly number[]>): void {
  if (!bag.cards.some((card) => card.weight)) return;
  const name = `waits ${bag.key}`;
  const turn = (card: Card): number => 1 / (card.weight ?? 1);
  bag.deal = ({ cards }, values, random) => {
    // The keys, then their waits. A first wait is exponential, so that the first draw follows the weights too.
    const stored = recall(kept, name);
    const waits = new Map(
      cards.map((card) => {
        const at = stored.indexOf(card.key);
        const wait = at < 0 ? undefined : stored[at + stored.length / 2];
        return [card, wait ?? -Math.log(1 - random() * 0.999999) * turn(card)];
      }),
    );
    const waitOf = (card: Card): number => waits.get(card) ?? 0;
    const [next] = withoutLast(
      cards.filter((card) => fits(card, values)),
      bag,
    ).sort((a, b) => waitOf(a) - waitOf(b));
    if (!next) return undefined;
    const passed = Math.max(0, waitOf(next));
    waits.set(next, waitOf(next) + (0.5 + random()) * turn(next));
    kept[name] = [
      ...cards.map((card) => card.key),
      ...cards.map((card) => Math.max(waitOf(card) - passed, -MOST_OWED * turn(card))),
    ];
    return next;
  };
}
