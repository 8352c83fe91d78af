"use client";

import { attempt } from "@fairdraw/core/base";
import {
  BOARD_SIZE,
  checkHoldemTable,
  describeMethod,
  findOuts,
  formatOddsChance,
  HOLE_SIZE,
  type HoldemOdds,
} from "@fairdraw/core/poker";
import { parseCards } from "@fairdraw/core/poker/deck";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import { formatCount, listInWords } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { useGameLink } from "@/browser/use-link.ts";
import { Announcer } from "@/ui/announcer.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { TableLayout } from "../picker/table-layout.tsx";
import { TableLink } from "../picker/table-link.tsx";
import { makeTableValues, parseTableValues } from "../picker/table-values.ts";
import { useTable } from "../picker/use-table.ts";
import { SeatOdds } from "./seat-odds.tsx";
import { useOdds } from "./use-odds.ts";

const FIRST_TABLE = { hands: [parseCards("As Ks"), parseCards("Qh Qd")], board: [], dead: [] };
const SIZES = { hand: HOLE_SIZE, board: BOARD_SIZE, dead: 52 };

function readingOf(odds: HoldemOdds): string {
  const best = Math.max(...odds.hands.map(({ equity }) => equity));
  // In a sample, a lead within the margin of error is no lead.
  const margin = 2 * (odds.error ?? 0);
  const leaders = odds.hands.flatMap(({ equity }, seat) => (best - equity <= margin ? [seat + 1] : []));
  const share = `${formatOddsChance(best, odds)} of the pot`;
  if (leaders.length === 1) return `Player ${leaders[0]} can expect ${share}.`;
  return `Players ${listInWords(leaders)} can each expect ${odds.exact ? "" : "about "}${share}.`;
}

function Counts({ odds }: { odds: HoldemOdds }): ReactElement {
  const rows = odds.hands.map(
    ({ wins, ties, equity }, seat) =>
      [seat + 1, formatCount(wins), formatCount(ties), formatOddsChance(equity, odds)] as const,
  );
  return (
    <>
      <p>{describeMethod(odds)}</p>
      <DataTable label="Wins and ties" columns={["Player", "Wins", "Ties", "Equity"]} rows={rows} />
      {odds.seed && <Hint>Seed: {odds.seed}</Hint>}
    </>
  );
}

/** A hold'em table whose odds follow each card that is picked or typed. */
export function OddsTable(): ReactElement {
  const [ownSeed] = useState(freshSeed);
  const [seedText, setSeedText] = useState("");
  const editor = useTable(FIRST_TABLE, SIZES, () => link.forget());
  const link = useGameLink(["hands", "board", "dead", "seed"], (values) => {
    const [linked, linkedSeed] = [parseTableValues(values), parseSeed(values.seed)];
    editor.show(linked);
    setSeedText(linkedSeed);
  });

  const { table } = editor;
  const dealable = attempt(() => checkHoldemTable(table));
  const mistake = editor.mistake ?? (dealable.ok ? null : dealable.error);
  const seed = attempt(() => parseSeed(seedText.trim() === "" ? ownSeed : seedText));
  const question = mistake === null && seed.ok ? { ...makeTableValues(table), seed: seed.value } : null;
  const { odds, counting, error } = useOdds(question);
  const outs = question && findOuts(table);
  const waiting = question ? "Counting…" : "The odds will follow once the mistake is put right.";

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      {error && <Notice tone="error">{error}</Notice>}
      <TableLayout
        editor={editor}
        mistake={mistake}
        emptyHand="random"
        heading={<Announcer announcement={{ text: odds && !counting ? readingOf(odds) : waiting, count: 0 }} />}
        seatResult={(seat) => odds?.hands[seat] && <SeatOdds odds={odds} seat={seat} outs={outs?.[seat]} />}
      >
        <Panel title="The counts" aria-busy={counting}>
          {odds && <Counts odds={odds} />}
          <Hint>
            Equity is a hand's average share of the pot. An out is a next card that would put it in the lead. Cards that
            a hand lacks are dealt at random.
          </Hint>
          <Folded>
            <SeedField value={seedText} onChange={setSeedText} error={seed.ok ? undefined : seed.error.message} />
          </Folded>
          {odds && question && <TableLink values={question} />}
        </Panel>
      </TableLayout>
    </>
  );
}
