import { plainAmount } from "@fairdraw/core/money";
import type { Payouts, TypedTargets } from "@fairdraw/core/money/cash";
import type { ReactElement } from "react";
import { BOX_FIGURES, type Prizes } from "@/browser/prizes-link.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Hint, Panel, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PayoutList } from "./piece-list.tsx";

/** The fields that an evening's accounts fill in. They lie over what was typed there, which is kept. */
export function filledInBy(prizes: Prizes | null): Partial<TypedTargets> {
  const filled: Partial<TypedTargets> = prizes?.box?.expected === undefined ? {} : { sold: "", price: "" };
  for (const name of BOX_FIGURES) {
    const cents = prizes?.box?.[name];
    if (prizes && cents !== undefined) filled[name] = plainAmount(cents, prizes.currency);
  }
  return filled;
}

interface EveningPrizesProps {
  prizes: Prizes;
  payouts: Payouts;
  /** Whether the evening is in this browser. */
  isFollowing: boolean;
}

/** What a bingo evening has to pay from the box, and where its figures come from. */
export function EveningPrizes({ prizes, payouts, isFollowing }: EveningPrizesProps): ReactElement {
  const { currency, owed, box, hasMistake } = prizes;
  const back = isFollowing && <ButtonLink path="/bingo/#accounts">Open the accounts</ButtonLink>;
  if (hasMistake) {
    return (
      <Notice tone="warning" action={back}>
        The evening's accounts have a mistake, so nothing here is filled in from them.
      </Notice>
    );
  }
  return (
    <Panel title={box ? "Prizes still owed" : "The evening's prizes"}>
      {owed.length > 0 ? <PayoutList {...payouts} currency={currency} /> : <p>None.</p>}
      {box && (
        <Row>
          {back}
          <Hint>
            {isFollowing
              ? "These, and the figures that are filled in, follow the evening's accounts. Change them there."
              : "These, and the figures that are filled in, are as the accounts stood when this link was made."}
          </Hint>
        </Row>
      )}
    </Panel>
  );
}
