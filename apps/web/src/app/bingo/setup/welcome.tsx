import { parsePattern } from "@fairdraw/core/bingo/cards";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { countOf, listInWords } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Ball } from "@/drawings/ball.tsx";
import { Button } from "@/ui/button.tsx";
import { Felt } from "@/ui/layout.tsx";
import { Choice } from "./choice.tsx";
import { type Draft, type Edit, withBalls } from "./draft.ts";
import styles from "./setup.module.css";

const KINDS = [
  { value: 75, title: "75 balls", note: "Square cards under B I N G O" },
  { value: 90, title: "90 balls", note: "Tickets with three rows" },
] as const;

const BALLS_ON_SHOW = { 75: [7, 22, 41, 53, 68], 90: [8, 11, 22, 88, 90] };

function summaryOf({ title, games, balls, cage }: Draft): string {
  const patterns = games[0].stages.map((stage) => parsePattern(stage.pattern, balls).title);
  const plan = games.length === 1 ? "One game, for" : `${countOf(games.length, "game")}, the first for`;
  const draw = cage ? "You type in the balls from your cage." : "Fairdraw draws the balls.";
  return `${title.trim() && `${title.trim()}. `}${plan} ${listInWords(patterns)}. ${draw}`;
}

/** Submits the set-up. With no true submit button in that form, Enter in a prize's field starts nothing. */
export function StartButton(props: { className?: string; children: string }): ReactElement {
  return <Button tone="primary" large onClick={(event) => event.currentTarget.form?.requestSubmit()} {...props} />;
}

/** The kind of bingo, what is planned in a sentence, and the button that starts it. */
export function Welcome({ draft, edit }: { draft: Draft; edit: Edit }): ReactElement {
  return (
    <Felt className={styles.welcome}>
      <div className={styles.balls} aria-hidden="true">
        {BALLS_ON_SHOW[draft.balls].map((number) => (
          <Ball key={number} number={number} variant={variantOf(draft)} rolling />
        ))}
      </div>
      <Choice
        label="Kind of bingo"
        options={KINDS}
        value={draft.balls}
        onChange={(balls) => edit(withBalls(draft, balls))}
      />
      <StartButton className={styles.start}>Start calling</StartButton>
      <p>{summaryOf(draft)}</p>
    </Felt>
  );
}
