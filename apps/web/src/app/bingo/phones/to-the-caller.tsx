import { attempt } from "@fairdraw/core/base";
import { unitOf } from "@fairdraw/core/bingo/evening";
import { eveningFragment } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type Choices, eveningFor, isPastCardsInPlay, type Round } from "./choices.ts";

/** The way to a caller that knows these cards, and a warning if its list of cards in play leaves some out. */
export function ToTheCaller({ choices, round }: { choices: Choices; round: Round }): ReactElement {
  const evening = eveningFor(choices, round.plan);
  const fragment = attempt(() => eveningFragment(evening));
  return (
    <>
      {isPastCardsInPlay(evening, round) && (
        <Notice tone="warning">
          The evening's {unitOf(evening)}s in play are {evening.cards}, which leaves some of these out. Add them in the
          caller.
        </Notice>
      )}
      {fragment.ok && <ButtonLink path={`/bingo/${fragment.value}`}>Set up the caller for this set</ButtonLink>}
    </>
  );
}
