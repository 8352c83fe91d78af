"use client";

import { attempt } from "@fairdraw/core/base";
import {
  BOARD_SIZE,
  checkHoldemCards,
  findOuts,
  HOLE_SIZE,
  type HoldemOdds,
  leadersOf,
  type Outs,
} from "@fairdraw/core/poker";
import { parseCards } from "@fairdraw/core/poker/deck";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import { formatCount, formatOddsChance, say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { useFollowingJob } from "@/browser/use-job.ts";
import { useGameLink } from "@/browser/use-link.ts";
import { CardChips } from "@/drawings/card-chips.tsx";
import { Announcer } from "@/ui/announcer.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Panel, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { CardPlaces } from "../picker/card-places.tsx";
import { makeCardValues, parseCardValues } from "../picker/card-values.ts";
import { useCardLayout } from "../picker/use-card-layout.ts";
import styles from "./odds.module.css";
import type { OddsQuestion } from "./odds.worker.ts";

/** One hand's equity as a figure and a bar, and its outs. */
function SeatOdds({ odds, seat, outs }: { odds: HoldemOdds; seat: number; outs?: Outs }): ReactElement {
  const { equity } = odds.hands[seat];
  return (
    <>
      <p className={styles.equity}>
        <strong>{formatOddsChance(equity, odds)}</strong>
        <span className={styles.bar} style={variables({ "--share": equity })} />
      </p>
      {outs && <p>{say(outs)}</p>}
      {outs && outs.toLead.length > 0 && <CardChips label={`Outs of Player ${seat + 1}`} cards={outs.toLead} />}
      {outs && outs.toTie.length > 0 && (
        <>
          <p>To tie:</p>
          <CardChips label={`Cards that tie for Player ${seat + 1}`} cards={outs.toTie} />
        </>
      )}
    </>
  );
}

const FIRST_CARDS = { hands: [parseCards("As Ks"), parseCards("Qh Qd")], board: [], dead: [] };
const SIZES = { hand: HOLE_SIZE, board: BOARD_SIZE, dead: 52 };

/** Only the worker loads the tables of ranks. */
function createWorker(): Worker {
  return new Worker(new URL("./odds.worker.ts", import.meta.url));
}

function Counts({ odds }: { odds: HoldemOdds }): ReactElement {
  const rows = odds.hands.map(
    ({ wins, ties, equity }, seat) =>
      [seat + 1, formatCount(wins), formatCount(ties), formatOddsChance(equity, odds)] as const,
  );
  return (
    <>
      <p>{say({ code: "odds-method", ...odds })}</p>
      <DataTable label="Wins and ties" columns={["Player", "Wins", "Ties", "Equity"]} rows={rows} />
      {odds.seed && <Hint>Seed: {odds.seed}</Hint>}
    </>
  );
}

/** A hold'em table whose odds follow each card that is picked or typed. */
export function OddsCalculator(): ReactElement {
  const [ownSeed] = useState(freshSeed);
  const [seedText, setSeedText] = useState("");
  const editor = useCardLayout(FIRST_CARDS, SIZES, () => link.forget());
  const link = useGameLink(["hands", "board", "dead", "seed"], (values) => {
    const [linked, linkedSeed] = [parseCardValues(values), parseSeed(values.seed)];
    editor.show(linked);
    setSeedText(linkedSeed);
  });

  const { known } = editor;
  const dealable = attempt(() => checkHoldemCards(known));
  const mistake = editor.mistake ?? (dealable.ok ? null : dealable.error);
  const seed = attempt(() => parseSeed(seedText.trim() === "" ? ownSeed : seedText));
  const question = mistake === null && seed.ok ? { ...makeCardValues(known), seed: seed.value } : null;
  const { result, error, isCurrent } = useFollowingJob<OddsQuestion, HoldemOdds>(createWorker, question);
  // While it counts, the odds of the question before keep their room unseen, so that the page does not jump.
  const isOpen = question !== null && error === null;
  const odds = isOpen ? result : null;
  const counting = isOpen && !isCurrent;
  const outs = question && findOuts(known);
  const waiting = question ? "Counting…" : "The odds will follow once the mistake is put right.";

  function typeSeed(text: string): void {
    setSeedText(text);
    link.forget();
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      {error && <Notice tone="error">{error}</Notice>}
      <CardPlaces
        editor={editor}
        mistake={mistake}
        emptyHand="random"
        heading={<Announcer announcement={{ text: odds && !counting ? say(leadersOf(odds)) : waiting, count: 0 }} />}
        seatResult={(seat) =>
          odds?.hands[seat] && (
            <div className={classes(styles.answer, counting && styles.outdated)}>
              <SeatOdds odds={odds} seat={seat} outs={outs?.[seat]} />
            </div>
          )
        }
      >
        <Panel title="The counts" aria-busy={counting}>
          {odds && (
            <Stack className={classes(counting && styles.outdated)}>
              <Counts odds={odds} />
            </Stack>
          )}
          <Hint>
            Equity is a hand's average share of the pot. An out is a next card that would put it in the lead. Cards that
            a hand lacks are dealt at random.
          </Hint>
          <Folded>
            <SeedField value={seedText} onChange={typeSeed} error={seed.ok ? undefined : seed.error.message} />
          </Folded>
          {odds && question && <ReplayLink what="table" values={question} />}
        </Panel>
      </CardPlaces>
    </>
  );
}
