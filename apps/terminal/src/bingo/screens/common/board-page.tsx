import { BingoSet } from "@fairdraw/core/bingo/cards";
import type { BingoRows } from "@fairdraw/core/bingo/variants";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Screen } from "../../../components/screen.tsx";
import { BingoCard } from "./pictures.tsx";
import { useCaller } from "./use-caller.ts";

const ABOUT =
  "A board is filled at random from a set of balls of its own, so it takes none from the game. It has no id. For " +
  "numbered cards that can be checked, use fairdraw bingo cards.";

/** Generates boards to play along on, daubed with the balls that are out. */
export function BoardPage(): ReactElement {
  const { variant, view, back } = useCaller();
  const generate = (): BingoRows | null => new BingoSet(undefined, variant.kind).drawBoard();
  const [board, setBoard] = useState(generate);
  const keys = [{ keys: ["enter", "b"], label: "another board", run: () => setBoard(generate()) }];
  return (
    <Screen title="Bingo › A board" about={ABOUT} keys={keys} onBack={back}>
      <Box justifyContent="center" paddingTop={5}>
        {board && <BingoCard variant={variant} rows={board} called={view.game.calls} />}
      </Box>
    </Screen>
  );
}
