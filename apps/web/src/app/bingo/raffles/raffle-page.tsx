import type { EveningRaffle } from "@fairdraw/core/bingo/caller";
import type { ReactElement } from "react";
import { SalesFields } from "@/raffle/fields.tsx";
import { Proof, RecordDownload } from "@/raffle/proof.tsx";
import { SetUp } from "@/raffle/set-up.tsx";
import { useRaffle } from "@/raffle/use-raffle.ts";
import { Button } from "@/ui/button.tsx";
import { Hint, Panel, Row, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { ClaimsBar } from "../live/claims-bar.tsx";
import { TurnField } from "./raffle-list.tsx";
import styles from "./raffles.module.css";

/** The raffle whose page takes the game's place: one that the host has opened, or whose seal the room is waiting for. */
export function useOpenRaffle(): EveningRaffle | undefined {
  const { raffles, open, scene } = useEvening();
  const awaited = open === null && scene?.type === "raffle" ? scene.raffle : null;
  return raffles.find(({ number, view }) => open === `raffle-${number}` || (number === awaited && !view));
}

function Sealed({ raffle: { host, view, number } }: { raffle: EveningRaffle }): ReactElement {
  const { raffles, view: evening } = useEvening();
  const { careHome } = evening.settings;
  const { refusal } = useRaffle(host);
  const sales = (
    <Panel title="The takings">
      <SalesFields host={host} />
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <Hint>A correction goes into the accounts. The prizes stay as they were announced.</Hint>
      {!view?.over && !careHome && <RecordDownload host={host} />}
    </Panel>
  );
  return view?.over ? (
    <Proof host={host} view={{ ...view, number, count: raffles.length, careHome }}>
      {sales}
    </Proof>
  ) : (
    sales
  );
}

/** One of the evening's raffles, for the host alone: its set-up and, once it is sealed, its takings and its proof. */
export function RafflePage({ raffle }: { raffle: EveningRaffle }): ReactElement {
  const { view, draft, open, unsaved, press } = useEvening();
  const { host, number } = raffle;

  function seal(): void {
    host.dispatch({ type: "seal" }).then(() => press({ type: "scene", scene: { raffle: number } }));
  }

  return (
    <Stack className={styles.page}>
      <Row className="screen-only">
        <Button autoFocus onClick={() => press(open ? { type: "open", panel: null } : { type: "scene", scene: null })}>
          {draft ? "Back to the set-up" : "Back to the evening"}
        </Button>
        <h2 dir="auto">{raffle.title}</h2>
        {!unsaved && <Hint>What you type here is kept.</Hint>}
      </Row>
      {!draft && unsaved && <Notice tone="error">{unsaved}, so do not close or reload this page.</Notice>}
      {!draft && <ClaimsBar />}
      {raffle.view ? (
        <Sealed raffle={raffle} />
      ) : (
        <SetUp
          key={number}
          host={host}
          currency={view.settings.currency}
          hidesSeal={view.settings.careHome}
          onSeal={draft ? undefined : seal}
        >
          <Panel title="In the plan">
            <TurnField raffle={raffle} />
          </Panel>
        </SetUp>
      )}
    </Stack>
  );
}
