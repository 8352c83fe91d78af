"use client";

import { type InputError, tidy } from "@fairdraw/core/base";
import { potFacts, rarityNote, type Settlement, settleLayout, unequalHands } from "@fairdraw/core/poker";
import { formatCount, say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { useGameLink } from "@/browser/use-link.ts";
import { CardChips } from "@/drawings/card-chips.tsx";
import { Announcer } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Checkbox, Field, Select } from "@/ui/field.tsx";
import { Hint, Pairs, Panel, Row, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { HandName } from "../hand-name.tsx";
import { CardPlaces } from "../picker/card-places.tsx";
import { type GameChoice, makeCardValues, parseCardValues } from "../picker/card-values.ts";
import { type LayoutEditor, useCardLayout } from "../picker/use-card-layout.ts";

const ANY_FIVE = { game: "holdem", dead: 0, orElse: "fold" } as const;
const GAMES: GameChoice[] = [
  { ...ANY_FIVE, value: "holdem", label: "Texas hold'em", hand: 2, board: 5 },
  { ...ANY_FIVE, value: "omaha", label: "Omaha", game: "omaha", hand: 4, board: 5 },
  { ...ANY_FIVE, value: "omaha5", label: "Five-card Omaha", game: "omaha", hand: 5, board: 5 },
  { ...ANY_FIVE, value: "draw", label: "Five-card draw", hand: 5, board: 0 },
  { ...ANY_FIVE, value: "stud", label: "Seven-card stud", hand: 7, board: 0 },
];
const TABLE = { storageName: "fairdraw/showdown/1", firstHands: ["", ""], games: GAMES };

function Stake(props: { editor: LayoutEditor; seat: number; mistake: InputError | null }): ReactElement {
  const { editor, seat, mistake } = props;
  const place = editor.places[seat];
  return (
    <Pairs>
      <Field
        label={`Player ${seat + 1} put in`}
        inputMode="numeric"
        value={editor.stakes[seat]}
        error={mistake?.field === `stake${seat + 1}` ? mistake.message : null}
        onChange={(text) => editor.act({ type: "stake", seat, text })}
      />
      <Checkbox
        label={`Player ${seat + 1} folded`}
        value={place.isFolded}
        onChange={(isFolded) => editor.act({ type: "fold", place, isFolded })}
      />
    </Pairs>
  );
}

function Pots({ settlement }: { settlement: Settlement }): ReactElement {
  return (
    <>
      {potFacts(settlement)
        .map(say)
        .map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      <DataTable
        label="Payouts"
        columns={["Player", "Put in", "Gets"]}
        rows={settlement.payouts.map((chips, seat) => [
          seat + 1,
          formatCount(settlement.stakes[seat]),
          formatCount(chips),
        ])}
      />
    </>
  );
}

/** A table that names each hand and the winner as soon as it has the cards, and the pots once it has the stakes. */
export function WhoWon(): ReactElement {
  const editor = useCardLayout(TABLE, () => link.forget());
  const link = useGameLink(
    ["hands", "board", "dead", "game"],
    (values) => editor.show(...parseCardValues(values, GAMES)),
    ["stakes"],
  );
  const [wantsStakes, setWantsStakes] = useState(false);
  const hasStakes = editor.stakes.some((stake) => tidy(stake) !== "");
  // Once shown, the fields stay, even when the last stake is rubbed out.
  if (hasStakes && !wantsStakes) setWantsStakes(true);
  const { game } = editor;
  const { result, settlement, isSoFar, mistake, news } = settleLayout(editor, game);
  const warning = result && unequalHands(result);
  const stakes = settlement && { stakes: settlement.stakes.join(".") };

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      <CardPlaces
        editor={editor}
        mistake={mistake}
        emptyHand="such as As 10h"
        lit={result?.winners.flatMap((seat) => result.hands[seat]?.best ?? [])}
        heading={
          <>
            <Select label="Kind of poker" value={game.value} options={GAMES} onChange={editor.chooseGame} />
            <Announcer announcement={{ text: (isSoFar ? "So far: " : "") + say(news), count: 0 }} />
            <Status>{warning && <Notice tone="warning">{say(warning)}</Notice>}</Status>
          </>
        }
        seatResult={(seat) => (
          <>
            {result && <HandName result={result} seat={seat} />}
            {result?.hands[seat] && (
              <CardChips label={`The five cards that Player ${seat + 1} plays`} cards={result.hands[seat].best} />
            )}
            {wantsStakes && <Stake editor={editor} seat={seat} mistake={mistake} />}
          </>
        )}
      >
        <Panel title={settlement && isSoFar ? "The pots so far" : "The pots"}>
          <Status>{settlement && <Pots settlement={settlement} />}</Status>
          {!settlement && <Hint>For side pots, give the chips that each player put in, and who folded.</Hint>}
          {!wantsStakes && (
            <Row>
              <Button onClick={() => setWantsStakes(true)}>Add the stakes</Button>
            </Row>
          )}
        </Panel>
        <Panel title="The rules">
          <Hint>
            {game.game === "omaha"
              ? "Each player plays exactly two of their own cards and three of the board's."
              : "Each player plays their best five cards, the board's included."}{" "}
            Suits never break a tie.
          </Hint>
          {result && <Hint>{say(rarityNote(result))}</Hint>}
          {result && <ReplayLink what="table" values={{ ...makeCardValues(editor), game: game.value, ...stakes }} />}
        </Panel>
      </CardPlaces>
    </>
  );
}
