import { patternIn } from "@fairdraw/core/bingo/cards";
import type { Draft } from "@fairdraw/core/bingo/evening";
import { VARIANTS, variantOf } from "@fairdraw/core/bingo/variants";
import { countOf, listInWords } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Ball } from "@/drawings/ball.tsx";
import { Button } from "@/ui/button.tsx";
import { Felt } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { CardsAreOut } from "./cards-are-out.tsx";
import { Choice } from "./choice.tsx";
import styles from "./setup.module.css";

const KINDS = VARIANTS.map(({ kind, title, summary }) => ({ value: kind.balls, title, note: summary }));

/** How far through a kind's balls each of those on show is. */
const ON_SHOW = [0.09, 0.29, 0.55, 0.71, 0.91];

function summaryOf(draft: Draft): string {
  const { title, games, cage } = draft;
  const patterns = games[0].stages.map((stage) => patternIn(variantOf(draft), stage.pattern).title);
  const plan = games.length === 1 ? "One game, for" : `${countOf(games.length, "game")}, the first for`;
  const draw = cage ? "You type in the balls from your cage." : "Fairdraw draws the balls.";
  return `${title.trim() && `${title.trim()}. `}${plan} ${listInWords(patterns)}. ${draw}`;
}

/** Submits the set-up. With no true submit button in that form, Enter in a prize's field starts nothing. */
export function StartButton(props: { className?: string; children: string }): ReactElement {
  return <Button tone="primary" large onClick={(event) => event.currentTarget.form?.requestSubmit()} {...props} />;
}

/** The kind of bingo, what is planned in a sentence, and the button that starts it. */
export function Welcome({ draft }: { draft: Draft }): ReactElement {
  const { edit } = useEvening();
  const variant = variantOf(draft);
  return (
    <Felt centred className={styles.welcome}>
      <div className={styles.balls} aria-hidden="true">
        {ON_SHOW.map((share) => (
          <Ball key={share} number={Math.round(share * variant.count)} variant={variant} rolling />
        ))}
      </div>
      <Choice label="Kind of bingo" options={KINDS} value={draft.balls} onChange={(balls) => edit({ balls })} />
      <CardsAreOut />
      <StartButton className={styles.start}>Start calling</StartButton>
      <p>{summaryOf(draft)}</p>
    </Felt>
  );
}
