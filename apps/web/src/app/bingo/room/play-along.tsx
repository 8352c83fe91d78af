import { BingoSet } from "@fairdraw/core/bingo/cards";

import { BALLS_75, type BingoRows } from "@fairdraw/core/bingo/variants";
import { type ReactElement, useState } from "react";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import { Button } from "@/ui/button.tsx";
import { Hint } from "@/ui/layout.tsx";

/** Outlives the component, so that a board made at the set-up is still there during the game. */
let lastBoard: BingoRows | null = null;

/** A 75-ball board that marks itself. */
export function PlayAlong({ calls }: { calls: readonly number[] }): ReactElement {
  const [board, setBoard] = useState(lastBoard);

  function generate(): void {
    // Its numbers come out of a set of its own, so that the caller's stays whole.
    lastBoard = new BingoSet().drawBoard();
    setBoard(lastBoard);
  }

  return (
    <>
      {board && <BingoCard variant={BALLS_75} rows={board} label="Your board" marked={new Set(calls)} />}
      <Button onClick={generate}>Generate a board</Button>
      <Hint>During a game it marks itself, under More, Play along.</Hint>
    </>
  );
}
