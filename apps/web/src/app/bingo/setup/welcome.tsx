import { patternIn } from "@fairdraw/core/bingo/cards";
import { type Draft, layoutOfDraft } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { countOf, listInWords } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { Button } from "@/ui/button.tsx";
import { Choice } from "@/ui/choice.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import { EveningLink } from "../evening/evening-link.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { Audience } from "./audience.tsx";
import { CardsAreOut } from "./cards-are-out.tsx";
import { choosing, KINDS, kindOf } from "./kinds.ts";
import styles from "./setup.module.css";
import { YourList } from "./your-list.tsx";

/** How far through a kind's balls each of those on show is. */
const ON_SHOW = [0.09, 0.29, 0.55, 0.71, 0.91];

function whoDraws({ usesList, cage }: Draft): string {
  if (usesList) return cage ? "You type in what you draw." : "Fairdraw draws from the list.";
  return cage ? "You type in the balls from your cage." : "Fairdraw draws the balls.";
}

function summaryOf(draft: Draft): string {
  const { title, games } = draft;
  const patterns = games[0].stages.map((stage) => patternIn(layoutOfDraft(draft), stage.pattern).title);
  const plan = games.length === 1 ? "One game, for" : `${countOf(games.length, "game")}, the first for`;
  return `${title.trim() && `${title.trim()}. `}${plan} ${listInWords(patterns)}. ${whoDraws(draft)}`;
}

/** Submits the set-up. With no true submit button in that form, Enter in a prize's field starts nothing. */
function StartButton({ className }: { className?: string }): ReactElement {
  return (
    <Button tone="primary" large className={className} onClick={(event) => event.currentTarget.form?.requestSubmit()}>
      Start calling
    </Button>
  );
}

/** The kind of bingo, what is planned in a sentence, and the button that starts it. */
export function Welcome({ draft }: { draft: Draft }): ReactElement {
  const { edit } = useEvening();
  const variant = variantOf({ balls: draft.balls });
  const summary = <p className={styles.summary}>{summaryOf(draft)}</p>;
  return (
    <Felt centred className={classes(styles.welcome, draft.usesList && styles.withList)}>
      {!draft.usesList && (
        <div className={styles.balls} aria-hidden="true">
          {ON_SHOW.map((share) => (
            <Ball key={share} number={Math.round(share * variant.count)} variant={variant} rolling />
          ))}
        </div>
      )}
      <Choice label="Kind of bingo" options={KINDS} value={kindOf(draft)} onChange={(kind) => edit(choosing(kind))} />
      <Audience draft={draft} />
      {draft.usesList ? (
        <YourList>
          <Row className={styles.actions}>
            <EveningLink path="/bingo/print/" large>
              Print cards
            </EveningLink>
            <StartButton />
          </Row>
          {summary}
        </YourList>
      ) : (
        <>
          <CardsAreOut />
          <StartButton className={styles.start} />
          {summary}
        </>
      )}
    </Felt>
  );
}
