import * as z from "zod/mini";
import { callOrder, hadLatecomers } from "../bingo/evening/index.ts";
import type { Variant } from "../bingo/variants/index.ts";
import { looksFresh, sealOf } from "../random/index.ts";
import type { PublicDraw } from "./snapshot.ts";

/** What one phone saw of one game's draw. */
export interface Witness {
  game: number;
  /** The first that it saw. */
  seal: string | null;
  /** Whether it saw that while there was no word and no call. */
  wasEarly: boolean;
  word: string;
  /** By call: the item, or 0 if it never saw which. An undone ball comes again, so none is forgotten. */
  order: number[];
  /** The first thing that changed, though nothing may. */
  changed: "seal" | "word" | "calls" | null;
}

/** @internal */
export const witnessSchema: z.ZodMiniType<Witness> = z.object({
  game: z.int(),
  seal: z.nullable(z.string()),
  wasEarly: z.boolean(),
  word: z.string(),
  order: z.array(z.int()),
  changed: z.nullable(z.literal(["seal", "word", "calls"])),
});

/** What a phone can say of a draw, in one line. */
export interface DrawCheck {
  game: number;
  tone: "good" | "open" | "bad";
  finding:
    | "fair"
    | "let-in"
    | "no-word"
    | "came-late"
    | "not-sealed"
    | "cage"
    | `${NonNullable<Witness["changed"]>}-changed`
    | "wrong-seed"
    | "wrong-calls";
}

function changeIn(seen: Witness, { seal, sealed, word, order }: PublicDraw): Witness["changed"] {
  if (seal !== seen.seal) return "seal";
  if (!sealed) return null;
  if (word !== seen.word && (seen.word !== "" || seen.order.length > 0)) return "word";
  return order.some((item, call) => item && seen.order[call] && item !== seen.order[call]) ? "calls" : null;
}

/** What a phone has seen, once it has seen this too. */
export function witness(before: Witness | undefined, draw: PublicDraw): Witness {
  const { number: game, seal, word, order } = draw;
  const seen =
    before?.game === game
      ? before
      : { game, seal, wasEarly: word === "" && order.length === 0 && !draw.over, word, order: [], changed: null };
  const longer = order.length > seen.order.length ? order : seen.order;
  return {
    ...seen,
    word,
    order: longer.map((_, call) => seen.order[call] || order[call] || 0),
    changed: seen.changed ?? changeIn(seen, draw),
  };
}

/** Holds the seed of a game that is over against what was seen. While the game goes on, only a change is worth a line. */
export function checkDraw(
  seen: Witness,
  { seed, sealed, passedOver, over, changesAfterWord }: PublicDraw,
  variant: Variant,
  cage: boolean,
): DrawCheck | null {
  const { game, seal, word, order, changed } = seen;
  const found = (tone: DrawCheck["tone"], finding: DrawCheck["finding"]): DrawCheck => ({ game, tone, finding });
  if (changed) return found("bad", `${changed}-changed`);
  if (!sealed) return found("open", cage ? "cage" : "not-sealed");
  if (!over) return null;
  if (seed === null || !looksFresh(seed) || sealOf(seed) !== seal) return found("bad", "wrong-seed");
  const due = callOrder(seed, word, variant, passedOver);
  if (order.some((item, call) => item !== 0 && item !== due[call])) return found("bad", "wrong-calls");
  if (word === "") return found("open", "no-word");
  if (!seen.wasEarly) return found("open", "came-late");
  return hadLatecomers({ changesAfterWord }) ? found("open", "let-in") : found("good", "fair");
}
