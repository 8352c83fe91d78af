"use client";

import { parseWholeNumber } from "@fairdraw/core/base";
import { type DealerAction, openDealer, USUAL_HANDS } from "@fairdraw/core/poker";
import { HAND_COUNT } from "@fairdraw/core/poker/deck";
import { freshSeed, parseSeed, seedOrFresh } from "@fairdraw/core/random";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState, useSyncExternalStore } from "react";
import { useGameLink } from "@/browser/use-link.ts";
import { Announcer } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Felt, Hint, Panel, Row, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import styles from "./dealer.module.css";
import { Hands, Piles, Remaining } from "./deck-views.tsx";

/** A deck on the table, with everything that can be done to it. */
export function DealerView(): ReactElement {
  const [dealer] = useState(() => openDealer(freshSeed()));
  const now = useSyncExternalStore(dealer.subscribe, dealer.snapshot, dealer.snapshot);
  const { seed, remaining, dealt, news } = now;
  const [players, setPlayers] = useState(String(USUAL_HANDS));
  const [seedText, setSeedText] = useState("");
  const [isSeedNew, setIsSeedNew] = useState(false);
  const link = useGameLink(["seed", "moves"], (values) =>
    dealer.dispatch({ type: "new", seed: parseSeed(values.seed), moves: values.moves }),
  );
  const [isEmpty, isShort, peeking] = [remaining.length === 0, news.code === "deck-short", news.code === "deck-peeked"];

  function act(action: DealerAction): void {
    if (dealer.dispatch(action).remaining !== remaining) link.forget();
    if (action.type === "new") setIsSeedNew(false);
  }

  function deal(fromNewDeck: boolean): void {
    const hands = parseWholeNumber(players, HAND_COUNT);
    if (isSeedNew || fromNewDeck) act({ type: "new", seed: isSeedNew ? seedOrFresh(seedText) : freshSeed() });
    act({ type: "deal", hands });
  }

  function typeSeed(text: string): void {
    setSeedText(text);
    setIsSeedNew(text.trim() !== "");
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      <WithSidebar>
        <Felt>
          <Row className={styles.dealer}>
            <Piles {...now} peeking={peeking} />
            <Form onSubmit={() => deal(false)} className={styles.deal}>
              <Field
                label="Players"
                hint={`From ${HAND_COUNT.min} to ${HAND_COUNT.max}.`}
                inputMode="numeric"
                value={players}
                onChange={setPlayers}
                name="hands"
                action={
                  <Button type="submit" tone="primary" large>
                    Deal
                  </Button>
                }
              />
            </Form>
          </Row>
          {isShort && (
            <Form onSubmit={() => deal(true)}>
              <Notice tone="error" comesIntoView action={<Button type="submit">Deal from a new deck</Button>}>
                {say(news)}
              </Notice>
            </Form>
          )}
          <div className={styles.moves}>
            <Button repeats disabled={isEmpty} onClick={() => act({ type: "draw" })}>
              Draw
            </Button>
            <Button
              repeats
              disabled={isEmpty}
              aria-pressed={peeking}
              onClick={() => act({ type: peeking ? "cover" : "peek" })}
            >
              Peek
            </Button>
            <Button disabled={isEmpty} onClick={() => act({ type: "mix" })}>
              Mix
            </Button>
            <Button onClick={() => act({ type: "reset" })}>Reset</Button>
          </div>
          <Announcer announcement={{ text: isShort ? "" : say(news), count: now.moves.length }} />
          <Hands key={`${seed} ${dealt?.moves}`} result={dealt?.showdown} />
        </Felt>
        <Stack>
          <Panel title="The deck">
            <Hint>Mix shuffles the cards that remain. Reset brings all 52 back in order, like a new pack.</Hint>
            <Folded title="See what remains">{() => <Remaining cards={remaining} />}</Folded>
            <Form onSubmit={() => act({ type: "new", seed: seedOrFresh(seedText) })}>
              <Folded>
                <SeedField value={seedText} onChange={typeSeed} />
              </Folded>
              <Button type="submit">{seedText.trim() === "" ? "New deck" : "New deck from this seed"}</Button>
            </Form>
          </Panel>
          {dealt && (
            <Panel title="Replay">
              <ReplayLink what="deal" values={{ seed, moves: dealt.moves }} seed={seed} />
            </Panel>
          )}
        </Stack>
      </WithSidebar>
    </>
  );
}
