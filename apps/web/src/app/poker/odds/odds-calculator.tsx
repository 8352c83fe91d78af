"use client";

import { attempt } from "@fairdraw/core/base";
import { type Card, formatCards } from "@fairdraw/core/poker/deck";
import {
  findOuts,
  type HoldemOdds,
  leadersOf,
  type OddsQuestion,
  rangeSize,
  readTable,
} from "@fairdraw/core/poker/odds";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import { formatDeals, formatOddsChance, say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { useGameLink } from "@/browser/use-link.ts";
import { Announcer } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Hint, Panel, Row, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { CardPlaces } from "../picker/card-places.tsx";
import { type GameChoice, makeCardValues, parseCardValues, shortTexts } from "../picker/card-values.ts";
import { useCardLayout } from "../picker/use-card-layout.ts";
import styles from "./odds.module.css";
import { RangeEditor } from "./range-editor.tsx";
import { NextCards, SeatOdds } from "./seat-odds.tsx";
import { useOdds } from "./use-odds.ts";

const SHARED = { board: 5, dead: 52 };
const GAMES: GameChoice[] = [
  { ...SHARED, value: "holdem", label: "Texas hold'em", game: "holdem", hand: 2, orElse: "range" },
  { ...SHARED, value: "omaha", label: "Omaha", game: "omaha", hand: 4 },
  { ...SHARED, value: "omaha5", label: "Five-card Omaha", game: "omaha", hand: 5 },
];
const TABLE = { storageName: "fairdraw/odds/1", firstHands: ["As Ks", "Qh Qd"], games: GAMES };

function Counts({ odds }: { odds: HoldemOdds }): ReactElement {
  const rows = odds.hands.map(
    ({ wins, ties, equity }, seat) =>
      [seat + 1, formatDeals(wins), formatDeals(ties), formatOddsChance(equity, odds)] as const,
  );
  return (
    <>
      <p>{say({ code: "odds-method", ...odds })}</p>
      <DataTable label="Wins and ties" columns={["Player", "Wins", "Ties", "Equity"]} rows={rows} />
      {odds.seed && <Hint>Seed: {odds.seed}</Hint>}
    </>
  );
}

/** A table whose odds follow each card that is picked or typed, and each range that is typed or painted. */
export function OddsCalculator(): ReactElement {
  const [ownSeed] = useState(freshSeed);
  const [seedText, setSeedText] = useState("");
  // What was asked for this table. Any edit goes back to the usual.
  const [effort, setEffort] = useState<"quick" | "always" | "cancelled">("quick");
  const editor = useCardLayout(TABLE, edited);
  const link = useGameLink(
    ["hands", "board", "dead", "seed"],
    (values) => {
      const [linked, linkedSeed] = [parseCardValues(values, GAMES), parseSeed(values.seed)];
      editor.show(...linked);
      setSeedText(linkedSeed);
      setEffort(values.exact === "" ? "quick" : "always");
    },
    ["game", "exact"],
  );

  const { game } = editor;
  const typed = { ...shortTexts(editor), game: game.game, holeSize: game.hand };
  const read = attempt(() => readTable(typed));
  const mistake = editor.mistake ?? (read.ok ? null : read.error);
  const table = read.ok && mistake === null ? read.value : null;
  const seed = attempt(() => parseSeed(seedText.trim() === "" ? ownSeed : seedText));
  const question: OddsQuestion | null =
    table && seed.ok && effort !== "cancelled"
      ? { typed, counting: effort, seed: seed.value, startingHands: true, nextCards: true }
      : null;
  const { odds: latest, isCurrent, progress, error } = useOdds(question);
  // While it counts, the odds of the question before keep their room unseen, so that the page does not jump.
  const odds = question && error === null ? latest : null;
  const current = isCurrent ? odds : null;
  const outs = table && findOuts(table);

  function edited(): void {
    setEffort("quick");
    link.forget();
  }

  function typeSeed(text: string): void {
    setSeedText(text);
    edited();
  }

  function deal(card: Card): void {
    const place = editor.places[editor.known.hands.length];
    editor.act({ type: "type", place, text: formatCards([...place.cards, card]) });
  }

  function news(): string {
    if (current) return say(leadersOf(current));
    if (effort === "cancelled" || error) return "The count was stopped.";
    return question ? "Counting…" : "The odds will follow once the mistake is put right.";
  }

  function seatResult(seat: number): ReactElement {
    const place = editor.places[seat];
    const outdated = classes(!current && styles.outdated);
    return (
      <>
        {odds?.hands[seat] && (
          <div className={classes(styles.answer, outdated)}>
            <SeatOdds odds={odds} seat={seat} outs={outs?.[seat]} />
          </div>
        )}
        {game.orElse === "range" && (
          <Folded title={table && place.cards.length === 0 ? `Range: ${say(rangeSize(table, seat))}` : "Range"}>
            {() => <RangeEditor editor={editor} place={place} equities={current?.hands[seat].startingHands} />}
          </Folded>
        )}
        {odds?.hands[seat] && odds.nextCards && (
          <Folded title="Next card">
            {() => (
              <Stack className={outdated}>
                <NextCards odds={odds} seat={seat} onDeal={deal} />
              </Stack>
            )}
          </Folded>
        )}
      </>
    );
  }

  const job = {
    progress: progress === null ? null : { done: Math.floor(100 * progress), total: 100 },
    error,
    cancel: () => (effort === "always" ? edited() : setEffort("cancelled")),
  };
  const extras = { ...(game !== GAMES[0] && { game: game.value }), ...(effort === "always" && { exact: "yes" }) };
  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      <CardPlaces
        editor={editor}
        mistake={mistake}
        emptyHand={game.orElse ? "random, or a range such as QQ+, AKs" : "random"}
        heading={
          <>
            <Select label="Kind of poker" value={game.value} options={GAMES} onChange={editor.chooseGame} />
            <div className={styles.news}>
              <Announcer announcement={{ text: news(), count: 0 }} unseen={progress !== null} />
              <JobStatus job={job} label="Counting" />
              {effort === "cancelled" && <Button onClick={() => setEffort("quick")}>Count again</Button>}
            </div>
          </>
        }
        seatResult={seatResult}
      >
        <Panel title="The counts" aria-busy={odds !== current}>
          {odds && (
            <Stack className={classes(!current && styles.outdated)}>
              <Counts odds={odds} />
            </Stack>
          )}
          {(current?.seed || (error && effort === "quick")) && (
            <Row>
              <Button onClick={() => setEffort("always")}>Count exactly</Button>
            </Row>
          )}
          <Hint>
            Equity is a hand's average share of the pot. An out is a next card that would put it in the lead. Cards that
            a hand lacks are dealt at random.
            {game.orElse && " A range is a list such as QQ+, AKs, A5s-A2s, 15%, and JJ:0.5 gives a weight."}
          </Hint>
          <Folded>
            <SeedField value={seedText} onChange={typeSeed} error={seed.ok ? undefined : seed.error.message} />
          </Folded>
          {odds && question && (
            <ReplayLink what="table" values={{ ...makeCardValues(editor), seed: question.seed, ...extras }} />
          )}
        </Panel>
      </CardPlaces>
    </>
  );
}
