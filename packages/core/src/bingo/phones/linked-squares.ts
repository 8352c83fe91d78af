import * as z from "zod/mini";
import { InputError, LIMITS, range } from "../../base/index.ts";
import { packJson, unpackJson } from "../../links/index.ts";
import { checkGrid, type Kind, squaresToFill, variantOf } from "../variants/index.ts";
import { cardsForGame, type PlayerCards } from "./player-cards.ts";

const schema = z.tuple([
  z.int(),
  z.boolean(),
  z.int().check(z.maximum(LIMITS.listItems)),
  z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  z.record(z.string(), z.string()),
]);

/**
 * What a player's link needs of a list: its grid, length and fingerprint, and the texts on that player's cards. So it
 * fits a QR code however long the list is, and holds no clue.
 * @returns `null` if the cards have numbers.
 * @throws {@link InputError} if even that is too much for a link.
 */
export function packSquares(player: PlayerCards): string | null {
  const { layoutName, count, streams, nameOf } = variantOf(player);
  if (!layoutName.grid) return null;
  const cards = range(1, player.bookPages ?? 1).flatMap((page) => cardsForGame(player, page));
  const items = cards.flatMap(({ rows }) => rows.flat()).filter((item) => item !== null);
  const texts = Object.fromEntries(items.map((item) => [item, nameOf(item)]));
  const packed = packJson([layoutName.grid.size, layoutName.grid.free, count, streams.word, texts]);
  if (packed === null) throw new InputError({ code: "cards-too-long-for-link" }, "cards");
  return packed;
}

/**
 * The kind of bingo that {@link packSquares} packed.
 * @throws {@link InputError} if it is cut off or damaged.
 */
export function unpackSquares(packed: string): Kind {
  const [size, free, count = 0, fingerprint = "", texts = {}] = schema.safeParse(unpackJson(packed)).data ?? [];
  const grid = checkGrid({ size, free });
  if (count < squaresToFill(grid)) throw new InputError({ code: "damaged-link", holds: "cards" });
  return { balls: 75, excerpt: { ...grid, count, fingerprint, texts } };
}
