import { VARIANTS } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { Field, RefusalContext, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { SetOptions } from "./card-options.tsx";
import { CardsAreOut } from "./cards-are-out.tsx";
import { GamesEditor } from "./games-editor.tsx";

const KINDS = VARIANTS.map(({ kind, title }) => ({ value: kind.balls, label: title }));

/** The part of the set-up that the cards depend on, for the pages that make them. It is fixed once the evening has started. */
export function StockFields(): ReactElement {
  const { draft, draftProblem, stock, variant, edit } = useEvening();
  if (draft === null) {
    return (
      <p>
        {stock.title && `${stock.title}: `}
        {variant.title}, set <b>{stock.set}</b>.
      </p>
    );
  }
  return (
    <RefusalContext value={draftProblem}>
      <Field label="Title" placeholder="Your event’s name" value={draft.title} onChange={(title) => edit({ title })} />
      <Select label="Kind of bingo" value={draft.balls} options={KINDS} onChange={(balls) => edit({ balls })} />
      <Folded title={`Set ${stock.set}, and books`}>
        <SetOptions draft={draft} />
        {draft.hasBooks && <GamesEditor games={draft.games} settings={draft} onChange={(games) => edit({ games })} />}
      </Folded>
      <CardsAreOut />
      {draftProblem && draftProblem.fact?.code !== "cards-are-out" && (
        <Notice tone="warning">Mend the plan first. {draftProblem.message}</Notice>
      )}
    </RefusalContext>
  );
}
