import type { GameOfChance } from "../../random/index.ts";
import { type Checklist, ensure, ensureEqual } from "./checklist.ts";

/** A game, with the names of all its items in ascending order. */
export interface Subject {
  name: string;
  game: GameOfChance<unknown>;
  fullSet: readonly string[];
}

const DRAWN_BEFORE_MIX = 5;

/** Draws a fixed number of times, so that a set which never empties cannot hang the run. */
function draw(game: GameOfChance<unknown>, count: number): string[] {
  return Array.from({ length: count }, () => String(game.getNextItem()));
}

function ensureSameItems(found: readonly string[], expected: readonly string[]): void {
  const repeated = found.find((item, position) => found.indexOf(item) !== position);
  ensure(repeated === undefined, `${repeated} came twice`);
  const missing = expected.find((item) => !found.includes(item));
  ensure(missing === undefined, `${missing} never came`);
}

/** Calls every method of {@link GameOfChance} on one freshly made game, and checks what each does. */
export function checkInterface({ name, game, fullSet }: Subject, list: Checklist): void {
  const size = fullSet.length;
  const refill = (): void => {
    game.reset();
    game.mixup();
  };
  list.begin(name);

  list.check(`a new set has ${size} items, already mixed`, () => {
    list.show(`New: ${game.toString()}`);
    ensureEqual(game.numberRemaining(), size, "the count");
    const drawn = draw(game, size);
    ensureSameItems(drawn, fullSet);
    ensure(drawn.join() !== fullSet.join(), "the items came in ascending order");
  });

  list.check("reset restores every item, in ascending order", () => {
    game.reset();
    list.show(`After reset: ${game.toString()}`);
    ensureEqual(game.numberRemaining(), size, "the count");
    for (const item of fullSet) ensureEqual(String(game.getNextItem()), item, "the next item");
  });

  list.check("peek agrees with the next draw, and takes nothing", () => {
    refill();
    for (let turn = 0; turn < size; turn++) {
      const before = game.numberRemaining();
      const peeked = String(game.peek());
      ensureEqual(game.numberRemaining(), before, "the count after a peek");
      const drawn = String(game.getNextItem());
      if (turn < 3) list.show(`Peeked at ${peeked}, drew ${drawn}, ${game.numberRemaining()} left`);
      ensureEqual(drawn, peeked, "the draw");
    }
  });

  list.check("the count falls by one with each draw", () => {
    refill();
    for (let left = size - 1; left >= 0; left--) {
      game.getNextItem();
      ensureEqual(game.numberRemaining(), left, "the count");
    }
  });

  list.check("no item comes twice, and none is missing", () => {
    refill();
    ensureSameItems(draw(game, size), fullSet);
  });

  list.check("an empty set gives null", () => {
    refill();
    draw(game, size);
    game.mixup();
    ensure(game.peek() === null, "peek did not give null");
    ensure(game.getNextItem() === null, "getNextItem did not give null");
    ensureEqual(game.numberRemaining(), 0, "the count");
  });

  list.check("mixup reorders what remains, and drawn items stay out", () => {
    game.reset();
    draw(game, DRAWN_BEFORE_MIX);
    game.mixup();
    list.show(`After ${DRAWN_BEFORE_MIX} draws and a mixup: ${game.toString()}`);
    const rest = fullSet.slice(DRAWN_BEFORE_MIX);
    ensureEqual(game.numberRemaining(), rest.length, "the count");
    const drawn = draw(game, rest.length);
    ensureSameItems(drawn, rest);
    ensure(drawn.join() !== rest.join(), "the order did not change");
  });

  list.check("toString lists what remains, next one first", () => {
    refill();
    draw(game, size - 3);
    ensureEqual(game.toString(), draw(game, 3).join(", "), "the list");
  });
}
