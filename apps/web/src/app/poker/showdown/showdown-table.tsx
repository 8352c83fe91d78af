"use client";

import { attempt, InputError } from "@fairdraw/core/base";
import { HOLE_SIZE, showdown } from "@fairdraw/core/poker";
import { quote } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { useGameLink } from "@/browser/use-link.ts";
import { CardChips } from "@/drawings/card-chips.tsx";
import { Announcer } from "@/ui/announcer.tsx";
import { Select } from "@/ui/field.tsx";
import { Hint, Panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { HandName } from "../hand-name.tsx";
import { TableLayout } from "../picker/table-layout.tsx";
import { TableLink } from "../picker/table-link.tsx";
import { makeTableValues, parseTableValues } from "../picker/table-values.ts";
import { useTable } from "../picker/use-table.ts";

const GAMES = [
  { value: "holdem", label: "Texas hold'em", hand: 2, board: 5, dead: 0 },
  { value: "draw", label: "Five-card draw", hand: 5, board: 0, dead: 0 },
  { value: "stud", label: "Seven-card stud", hand: 7, board: 0, dead: 0 },
];
const EMPTY_TABLE = { hands: [[], []], board: [], dead: [] };

function gameNamed(name: string): (typeof GAMES)[number] {
  const game = GAMES.find(({ value }) => value === name);
  if (!game) throw new InputError(`${quote(name)} is not a game. Ask for the link again.`);
  return game;
}

/** A table that names each hand and the winner as soon as it has the cards. */
export function ShowdownTable(): ReactElement {
  const [game, setGame] = useState(GAMES[0]);
  const editor = useTable(EMPTY_TABLE, game, () => link.forget());
  const link = useGameLink(["hands", "board", "dead", "game"], (values) => {
    const [linked, linkedGame] = [parseTableValues(values), gameNamed(values.game)];
    editor.show(linked);
    setGame(linkedGame);
  });

  const { table } = editor;
  const settled = attempt(() => showdown(table.hands, table));
  const overfull = editor.places.find(({ seat, cards }) => seat !== undefined && cards.length > game.hand);
  // Cards that are still to be picked are no mistake.
  const mistake = editor.mistake ?? (!settled.ok && settled.error.field === overfull?.field ? settled.error : null);
  const isHalfPicked = table.hands.some((hand) => hand.length < HOLE_SIZE);
  const result = settled.ok && !mistake && !isHalfPicked ? settled.value : null;
  const isUnfinished = !overfull && editor.places.some(({ cards, size }) => cards.length < size);

  function status(): string {
    if (mistake) return "The winner will follow once the mistake is put right.";
    if (result) return isUnfinished ? `So far: ${result.verdict}` : result.verdict;
    const awaitsBoard = game.board > 0 && !overfull;
    return settled.ok || isHalfPicked || awaitsBoard ? "Pick or type the cards." : settled.error.message;
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      <TableLayout
        editor={editor}
        mistake={mistake}
        emptyHand="such as As 10h"
        lit={result?.winners.flatMap((seat) => result.hands[seat].best)}
        heading={
          <>
            <Select
              label="Kind of poker"
              value={game.value}
              options={GAMES}
              onChange={(name) => setGame(gameNamed(name))}
            />
            <Announcer announcement={{ text: status(), count: 0 }} />
          </>
        }
        seatResult={(seat) =>
          result && (
            <>
              <HandName result={result} seat={seat} />
              <CardChips label={`The five cards that Player ${seat + 1} plays`} cards={result.hands[seat].best} />
            </>
          )
        }
      >
        <Panel title="The rules">
          <Hint>Each player plays their best five cards, the board's included. Suits never break a tie.</Hint>
          {result && <TableLink values={{ ...makeTableValues(table), game: game.value }} />}
        </Panel>
      </TableLayout>
    </>
  );
}
