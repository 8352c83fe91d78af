import { attempt } from "@fairdraw/core/base";
import { eveningFragment } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { ButtonLink } from "@/ui/button.tsx";
import { Hint, Panel, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type Draft, type Edit, settingsOf } from "./draft.ts";

/** Leads to the pages that hand out this evening's cards. Following either makes them the evening's cards. */
export function CardsForTheRoom({ draft, edit }: { draft: Draft; edit: Edit }): ReactElement {
  const fragment = attempt(() => eveningFragment(settingsOf({ ...draft, hasSet: true })));
  const adopt = (): void => edit({ hasSet: true });
  return (
    <Panel title="Cards for the room">
      <Hint>Any bingo cards will do. Fairdraw's own have an id, by which a claim is checked in seconds.</Hint>
      {fragment.ok ? (
        <Row>
          <ButtonLink path={`/bingo/print/${fragment.value}`} onClick={adopt} onAuxClick={adopt}>
            Print cards
          </ButtonLink>
          <ButtonLink path={`/bingo/phones/${fragment.value}`} onClick={adopt} onAuxClick={adopt}>
            Send to phones
          </ButtonLink>
        </Row>
      ) : (
        <Notice tone="warning">Mend the plan first. {fragment.error.message}</Notice>
      )}
    </Panel>
  );
}
