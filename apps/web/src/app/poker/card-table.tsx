"use client";

import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import { HAND_COUNT, HAND_SIZE } from "@fairdraw/core/poker/deck";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useMemo, useState } from "react";
import { useGameLink } from "@/browser/use-link.ts";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Felt, Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { SeedField, seedFrom } from "@/ui/seed-field.tsx";
import styles from "./card-table.module.css";
import { Hands, Piles, Remaining } from "./cards-on-table.tsx";
import { formatMoves, type Move, parseMoves, playMoves, type Table } from "./moves.ts";

/** A deck on the table, with everything that can be done to it. */
export function CardTable(): ReactElement {
  const [{ seed, moves }, setDeck] = useState(() => ({ seed: freshSeed(), moves: [] as Move[] }));
  const [players, setPlayers] = useState("4");
  const [seedText, setSeedText] = useState("");
  const [isSeedNew, setIsSeedNew] = useState(false);
  const [peeking, setPeeking] = useState(false);
  const [refusedHands, setRefusedHands] = useState<number | null>(null);
  const [announcement, announce] = useAnnouncement("The deck is mixed and ready.");
  const table = useMemo(() => playMoves(seed, moves) as Table, [seed, moves]);
  const [next] = table.remaining;

  const link = useGameLink(["seed", "moves"], (values) => {
    const linked = { seed: parseSeed(values.seed), moves: parseMoves(values.moves) };
    if (!playMoves(linked.seed, linked.moves)) throw new InputError("It takes more cards than the deck has.");
    show(linked.seed, linked.moves, "This is the deal from your link.");
  });

  function show(newSeed: string, newMoves: Move[], news: string): void {
    setDeck({ seed: newSeed, moves: newMoves });
    setPeeking(false);
    setRefusedHands(null);
    const verdict = typeof newMoves.at(-1) === "number" && playMoves(newSeed, newMoves)?.dealt?.verdict;
    announce(verdict ? `${news} ${verdict}` : news);
  }

  function play(move: Move, news: string): void {
    link.forget();
    show(seed, [...moves, move], news);
  }

  function openDeck(newSeed: string, newMoves: Move[], news: string): void {
    link.forget();
    setIsSeedNew(false);
    show(newSeed, newMoves, news);
  }

  function deal(): void {
    const hands = parseWholeNumber(players, HAND_COUNT);
    const news = `Dealt ${countOf(hands, "hand")}.`;
    if (isSeedNew) openDeck(seedFrom(seedText), [hands], news);
    else if (playMoves(seed, [...moves, hands])) play(hands, news);
    else setRefusedHands(hands);
  }

  function typeSeed(text: string): void {
    setSeedText(text);
    setIsSeedNew(text.trim() !== "");
  }

  function peek(): void {
    setPeeking(!peeking);
    announce(peeking ? "The next card is face down again." : `The next card is the ${next}.`);
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      <WithSidebar>
        <Felt>
          <div className={styles.dealer}>
            <Piles table={table} peeking={peeking} />
            <Form onSubmit={deal} className={styles.deal}>
              {(errorFor) => (
                <Field
                  label="Players"
                  hint={`From ${HAND_COUNT.min} to ${HAND_COUNT.max}.`}
                  inputMode="numeric"
                  value={players}
                  onChange={setPlayers}
                  error={errorFor("hands")}
                  action={
                    <Button type="submit" tone="primary" large>
                      Deal
                    </Button>
                  }
                />
              )}
            </Form>
          </div>
          <div className={styles.moves}>
            <Button repeats disabled={!next} onClick={() => play("draw", `You drew the ${next}.`)}>
              Draw
            </Button>
            <Button repeats disabled={!next} aria-pressed={peeking} onClick={peek}>
              Peek
            </Button>
            <Button disabled={!next} onClick={() => play("mix", "The cards that remain are mixed.")}>
              Mix
            </Button>
            <Button onClick={() => play("reset", "All the cards are back, in order. Mix them before you deal.")}>
              Reset
            </Button>
          </div>
          <Announcer announcement={announcement} />
          {refusedHands !== null && (
            <Notice
              tone="error"
              action={
                <Button onClick={() => openDeck(freshSeed(), [refusedHands], "Dealt from a new deck.")}>
                  Deal from a new deck
                </Button>
              }
            >
              The deck is too short: it has {countOf(table.remaining.length, "card")} left, and this deal takes{" "}
              {refusedHands * HAND_SIZE}.
            </Notice>
          )}
          <Hands key={`${seed} ${table.movesToDeal.length}`} result={table.dealt} />
        </Felt>
        <Stack>
          <Panel title="The deck">
            <Hint>Mix shuffles the cards that remain. Reset brings all 52 back in order, like a new pack.</Hint>
            <Folded title="See what remains">{() => <Remaining cards={table.remaining} />}</Folded>
            <Form onSubmit={() => openDeck(seedFrom(seedText), [], "A new deck, mixed and ready.")}>
              {(errorFor) => (
                <>
                  <Folded>
                    <SeedField value={seedText} onChange={typeSeed} error={errorFor("seed")} />
                  </Folded>
                  <Button type="submit">{seedText.trim() === "" ? "New deck" : "New deck from this seed"}</Button>
                </>
              )}
            </Form>
          </Panel>
          {table.dealt && (
            <Panel title="Replay">
              <ReplayLink what="deal" values={{ seed, moves: formatMoves(table.movesToDeal) }} />
            </Panel>
          )}
        </Stack>
      </WithSidebar>
    </>
  );
}
