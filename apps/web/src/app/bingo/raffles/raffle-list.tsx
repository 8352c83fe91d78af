import { range } from "@fairdraw/core/base";
import type { EveningRaffle } from "@fairdraw/core/bingo/caller";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { useRaffle } from "@/raffle/use-raffle.ts";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Select } from "@/ui/field.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Listed } from "@/ui/saved-list.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Chooses a raffle's place among the games. */
export function TurnField({ raffle: { number, after } }: { raffle: EveningRaffle }): ReactElement {
  const { view, draft, press } = useEvening();
  const { length } = (draft ?? view.settings).games;
  const options = range(0, length).map((game) => ({
    value: game,
    label: game === 0 ? "Before the first game" : `After game ${game}`,
  }));
  return (
    <Select
      label="When it is drawn"
      options={options}
      value={Math.min(after, length)}
      onChange={(game) => press({ type: "move-raffle", raffle: number, after: game })}
    />
  );
}

function Entry({ raffle, onRemove }: { raffle: EveningRaffle; onRemove: () => void }): ReactElement {
  const { draft, press } = useEvening();
  const { number, title, after, view, host } = raffle;
  const { tickets, prizes } = useRaffle(host).reading;
  const turn = after === 0 ? "Before the first game" : `After game ${after}`;
  const state = view ? (view.over ? "Over" : "Still open") : turn;
  const facts = `${state} · ${countOf(tickets, "ticket")} · ${countOf(prizes.length, "prize")}`;
  return (
    <Listed aria-label={title} summary={{ title, facts }}>
      {!draft && (
        <Button onClick={() => press({ type: "scene", scene: { raffle: number } })}>
          {view?.over ? "Show the winners" : "Draw it now"}
        </Button>
      )}
      <Button onClick={() => press({ type: "open", panel: `raffle-${number}` })}>
        {view ? (view.over ? "Certificate" : "Takings") : "Tickets and prizes"}
      </Button>
      {!view && (
        <Button tone="quiet" onClick={onRemove}>
          Remove
        </Button>
      )}
    </Listed>
  );
}

/** The evening's raffles, and the way to add one. */
export function RaffleList(): ReactElement {
  const { view, draft, raffles, refusal, press, tab } = useEvening();
  const [doomed, setDoomed] = useState<EveningRaffle | null>(null);

  function add(): void {
    press({ type: "add-raffle", after: draft ? draft.games.length : view.game.number });
    // A refusal is shown at once, and the new raffle only when it has been saved.
    if (!tab.caller.snapshot().refusal) press({ type: "open", panel: `raffle-${raffles.length + 1}` });
  }

  function remove(): void {
    if (doomed) press({ type: "remove-raffle", raffle: doomed.number });
    setDoomed(null);
  }

  return (
    <>
      {raffles.length === 0 ? (
        <Hint>A raffle or a 50/50 is drawn between two games, and its takings go into the accounts.</Hint>
      ) : (
        <ul aria-label="Raffles">
          {raffles.map((raffle) => (
            <Entry key={raffle.number} raffle={raffle} onRemove={() => setDoomed(raffle)} />
          ))}
        </ul>
      )}
      <Row>
        <Button onClick={add}>Add a raffle</Button>
      </Row>
      {draft && refusal && <Notice tone="error">{refusal}</Notice>}
      <ConfirmDialog
        open={doomed !== null}
        title={`Remove ${doomed?.title}?`}
        confirmLabel="Remove it"
        onConfirm={remove}
        onCancel={() => setDoomed(null)}
      >
        Its tickets, names and prizes are taken out of this evening for good.
      </ConfirmDialog>
    </>
  );
}
