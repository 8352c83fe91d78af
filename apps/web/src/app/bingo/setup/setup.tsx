import type { Draft } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Panel, Row } from "@/ui/layout.tsx";
import { EveningLink } from "../evening/evening-link.tsx";
import { LedgerList } from "../evening/ledger-list.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { GoLiveForm } from "../live/go-live.tsx";
import { openProjector } from "../room/projector-channel.ts";
import { Plan } from "./plan.tsx";
import { SavedEvenings } from "./saved-evenings.tsx";
import styles from "./setup.module.css";
import { startEvening } from "./start.ts";
import { Welcome } from "./welcome.tsx";

/** One button starts a game. Everything that a whole evening needs is folded away beside it, on the same screen. */
export function Setup({ draft }: { draft: Draft }): ReactElement {
  const { tab, ledger } = useEvening();
  return (
    <div className={styles.setup}>
      <Form onSubmit={() => startEvening(tab.caller)}>
        <Welcome draft={draft} />
        <Plan draft={draft} />
      </Form>
      <Panel title="For the room" className={styles.folds}>
        <Row className={styles.ways}>
          <EveningLink path="/bingo/print/">Print cards</EveningLink>
          <EveningLink path="/bingo/phones/">Send to phones</EveningLink>
          <Button onClick={openProjector}>Projector</Button>
        </Row>
        {ledger.handOuts.length > 0 && <LedgerList />}
        <Folded title="Live room: phones follow the calls">
          <GoLiveForm start={startEvening} />
        </Folded>
      </Panel>
      <div className={styles.saved}>
        <Folded title="Saved evenings and files">
          <SavedEvenings />
        </Folded>
      </div>
    </div>
  );
}
