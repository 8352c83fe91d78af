import {
  type CardLayout,
  editLayout,
  type LayoutAction,
  type LayoutReading,
  layoutOf,
  PLAYER_COUNT,
  type Place,
  readLayout,
} from "@fairdraw/core/poker";
import { useEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import { readStored, writeStored } from "@/browser/storage.ts";
import type { GameChoice } from "./card-values.ts";

/** Cards that are laid out by picking and typing. */
export interface LayoutEditor extends LayoutReading {
  game: GameChoice;
  act: (action: LayoutAction) => void;
  chooseGame: (name: string) => void;
  /** Starts again with other cards. */
  show: (layout: CardLayout, game: GameChoice) => void;
}

/** What a page's table is like. */
export interface TableKind {
  /** Where the browser keeps what was typed. */
  storageName: string;
  firstHands: string[];
  games: readonly GameChoice[];
}

const KEPT_TABLE = z.nullable(
  z.object({
    game: z.string(),
    hands: z.array(z.string()).check(z.minLength(PLAYER_COUNT.min), z.maxLength(PLAYER_COUNT.max)),
    board: z.string(),
    dead: z.string(),
    stakes: z.array(z.string()),
  }),
);

/** What a place is called. */
export function labelOf({ field, seat }: Place): string {
  return seat !== undefined ? `Player ${seat + 1}` : field === "board" ? "Board" : "Dead cards";
}

/** Holds a layout, which outlasts a reload. `onEdit` hears each change that the user makes to the table. */
export function useCardLayout({ storageName, firstHands, games }: TableKind, onEdit: () => void): LayoutEditor {
  const [{ layout, game }, setTable] = useState(() => ({ layout: layoutOf({ hands: firstHands }), game: games[0] }));
  const key = useMemo(() => ({ name: storageName, schema: KEPT_TABLE, fallback: null }), [storageName]);
  useEffect(() => {
    const kept = readStored(key);
    if (kept) setTable({ layout: layoutOf(kept), game: games.find(({ value }) => value === kept.game) ?? games[0] });
  }, [key, games]);

  function change(next: CardLayout, nextGame: GameChoice): void {
    setTable({ layout: next, game: nextGame });
    if (next.typed === layout.typed && nextGame === game) return;
    const { hands, board, dead, stakes } = next.typed;
    writeStored(key, { game: nextGame.value, hands: [...hands], board, dead, stakes: [...stakes] });
    onEdit();
  }

  return {
    ...useMemo(() => readLayout(layout, game), [layout, game]),
    game,
    act: (action) => change(editLayout(layout, game, action), game),
    chooseGame: (name) => change(layout, games.find(({ value }) => value === name) ?? game),
    show: (shown, shownGame) => setTable({ layout: shown, game: shownGame }),
  };
}
