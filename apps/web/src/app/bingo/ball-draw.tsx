"use client";

import { type BallCount, type BingoRows, BingoSet, bingoCalls, formatBall, parseBallCount } from "@fairdraw/core/bingo";
import { countOf, parseWholeNumber } from "@fairdraw/core/input";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import { type ReactElement, useMemo, useState } from "react";
import { useLink } from "@/lib/link.ts";
import { Ball } from "@/things/ball.tsx";
import { BingoCard } from "@/things/bingo-card.tsx";
import { Flashboard } from "@/things/flashboard.tsx";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Felt, Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { SeedField, seedFrom } from "@/ui/seed-field.tsx";
import styles from "./ball-draw.module.css";

interface Draw {
  seed: string;
  balls: BallCount;
  drawn: number;
  isOver: boolean;
}

const KINDS = ["75", "90"].map((value) => ({ value, label: `${value} balls` }));

/** Draws balls onto a flashboard, beside a board that marks itself. */
export function BallDraw(): ReactElement {
  const [game, setGame] = useState<Draw>(() => ({ seed: freshSeed(), balls: 75, drawn: 0, isOver: false }));
  const [kind, setKind] = useState("75");
  const [seedText, setSeedText] = useState("");
  const [board, setBoard] = useState<BingoRows | null>(null);
  const [isEnding, setIsEnding] = useState(false);
  const [announcement, announce] = useAnnouncement("Eyes down.");
  const { seed, balls, drawn, isOver } = game;
  const order = useMemo(() => bingoCalls(seed, { balls }).calls, [seed, balls]);
  const called = order.slice(0, drawn);

  const link = useLink((read) => {
    const linked = { seed: parseSeed(read("seed")), balls: parseBallCount(read("balls")) };
    const rule = { name: "The number of calls", min: 0, max: linked.balls };
    setGame({ ...linked, drawn: parseWholeNumber(read("calls"), rule), isOver: true });
    announce("This is the game from your link.");
  });

  function draw(): void {
    link.forget();
    const isLast = drawn + 1 === balls;
    setGame({ ...game, drawn: drawn + 1, isOver: isLast });
    announce(formatBall(order[drawn], balls) + (isLast ? ", the last ball" : ""));
  }

  function end(): void {
    setIsEnding(false);
    setGame({ ...game, isOver: true });
    announce(`The game ended after ${countOf(drawn, "ball")}.`);
  }

  function startGame(): void {
    setGame({ seed: seedFrom(seedText), balls: parseBallCount(kind), drawn: 0, isOver: false });
    link.forget();
    announce("A new game. Eyes down.");
  }

  return (
    <>
      {link.problem && <Notice tone="error">{link.problem}</Notice>}
      <WithSidebar>
        <Felt>
          <div className={styles.calling}>
            <Ball key={drawn} number={called.at(-1) ?? null} balls={balls} rolling />
            <Stack centred>
              <Announcer announcement={announcement} />
              <Button tone="primary" large disabled={isOver} onClick={draw}>
                Draw a ball
              </Button>
              <Hint>
                {drawn} called, {balls - drawn} left
              </Hint>
            </Stack>
          </div>
          <ol className={styles.earlier} aria-label="The balls before it, latest first">
            {called
              .slice(-6, -1)
              .reverse()
              .map((ball) => (
                <li key={ball}>
                  <Ball number={ball} balls={balls} />
                </li>
              ))}
          </ol>
          <Flashboard called={called} balls={balls} />
        </Felt>
        <Stack>
          {balls === 75 && (
            <Panel title="Your board">
              {board ? (
                <BingoCard rows={board} label="Your board" marked={new Set(called)} />
              ) : (
                <Hint>Play along: a board marks itself as the balls are called.</Hint>
              )}
              {/* Its numbers come out of a set of its own, so that the caller's stays whole. */}
              <Button onClick={() => setBoard(new BingoSet().drawBoard())}>Generate a board</Button>
            </Panel>
          )}
          <Panel title="This game">
            {isOver && <ReplayLink what="game" values={{ seed, balls, calls: drawn }} />}
            {drawn > 0 && !isOver ? (
              <Button onClick={() => setIsEnding(true)}>End the game</Button>
            ) : (
              <Form onSubmit={startGame}>
                {(errorFor) => (
                  <>
                    <Folded>
                      <Select label="Kind of bingo" options={KINDS} value={kind} onChange={setKind} />
                      <SeedField value={seedText} onChange={setSeedText} error={errorFor("seed")} />
                    </Folded>
                    <Button type="submit">New game</Button>
                  </>
                )}
              </Form>
            )}
          </Panel>
        </Stack>
      </WithSidebar>
      <ConfirmDialog
        open={isEnding}
        title="End this game?"
        confirmLabel="End it"
        onConfirm={end}
        onCancel={() => setIsEnding(false)}
      >
        No more balls can be drawn, and you get a link that replays the game.
      </ConfirmDialog>
    </>
  );
}
