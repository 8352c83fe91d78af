import { BingoSet } from "@fairdraw/core/bingo/cards";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { BingoCard } from "../../components/bingo-card.tsx";
import { Screen } from "../../components/screen.tsx";

const ABOUT =
  "A board is filled at random from a set of balls of its own, so it takes none from the game. It has no id. For " +
  "numbered cards that can be checked, use fairdraw bingo cards.";

/** Generates 75-ball boards, daubed with the balls that are out. */
export function BoardScreen({ called, onBack }: { called?: readonly number[]; onBack: () => void }): ReactElement {
  const [board, setBoard] = useState(() => new BingoSet().drawBoard());
  const keys = [{ keys: ["enter", "b"], label: "another board", run: () => setBoard(new BingoSet().drawBoard()) }];
  return (
    <Screen title="Bingo › A board" about={ABOUT} keys={keys} onBack={onBack}>
      <Box justifyContent="center" paddingTop={5}>
        {board && <BingoCard rows={board} called={called} />}
      </Box>
    </Screen>
  );
}
