"use client";

import { InputError } from "@fairdraw/core/base";
import { rarityNote, settleLayout, unequalHands } from "@fairdraw/core/poker";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { useGameLink } from "@/browser/use-link.ts";
import { CardChips } from "@/drawings/card-chips.tsx";
import { Announcer } from "@/ui/announcer.tsx";
import { Select } from "@/ui/field.tsx";
import { Hint, Panel, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { HandName } from "../hand-name.tsx";
import { CardPlaces } from "../picker/card-places.tsx";
import { makeCardValues, parseCardValues } from "../picker/card-values.ts";
import { useCardLayout } from "../picker/use-card-layout.ts";

const GAMES = [
  { value: "holdem", label: "Texas hold'em", hand: 2, board: 5, dead: 0 },
  { value: "draw", label: "Five-card draw", hand: 5, board: 0, dead: 0 },
  { value: "stud", label: "Seven-card stud", hand: 7, board: 0, dead: 0 },
];
const NO_CARDS = { hands: [[], []], board: [], dead: [] };

function gameNamed(name: string): (typeof GAMES)[number] {
  const game = GAMES.find(({ value }) => value === name);
  if (!game) throw new InputError({ code: "not-a-poker-game", typed: name });
  return game;
}

/** A table that names each hand and the winner as soon as it has the cards. */
export function WhoWon(): ReactElement {
  const [game, setGame] = useState(GAMES[0]);
  const editor = useCardLayout(NO_CARDS, game, () => link.forget());
  const link = useGameLink(["hands", "board", "dead", "game"], (values) => {
    const [linked, linkedGame] = [parseCardValues(values), gameNamed(values.game)];
    editor.show(linked);
    setGame(linkedGame);
  });
  const { result, isSoFar, mistake, news } = settleLayout(editor, game);
  const warning = result && unequalHands(result);

  function changeGame(name: string): void {
    setGame(gameNamed(name));
    link.forget();
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      <CardPlaces
        editor={editor}
        mistake={mistake}
        emptyHand="such as As 10h"
        lit={result?.winners.flatMap((seat) => result.hands[seat].best)}
        heading={
          <>
            <Select label="Kind of poker" value={game.value} options={GAMES} onChange={changeGame} />
            <Announcer announcement={{ text: (isSoFar ? "So far: " : "") + say(news), count: 0 }} />
            <Status>{warning && <Notice tone="warning">{say(warning)}</Notice>}</Status>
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
          {result && <Hint>{say(rarityNote(result))}</Hint>}
          {result && <ReplayLink what="table" values={{ ...makeCardValues(editor.known), game: game.value }} />}
        </Panel>
      </CardPlaces>
    </>
  );
}
