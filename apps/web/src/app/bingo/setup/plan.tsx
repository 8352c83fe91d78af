import type { Draft } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { CURRENCY_OPTIONS } from "@/ui/currency-options.ts";
import { bindFields, Checkbox, Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Panel, Row } from "@/ui/layout.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { AccountsButton } from "../accounts/accounts-button.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { HowLong } from "../forecast/how-long.tsx";
import { RaffleList } from "../raffles/raffle-list.tsx";
import { PlayAlong } from "../room/play-along.tsx";
import { CardOptions } from "./card-options.tsx";
import { DraftGames } from "./games-editor.tsx";
import { FoldedLook } from "./look-fields.tsx";
import styles from "./setup.module.css";

function cardsOf({ hasSet, set, usesList }: Draft): string {
  if (hasSet) return `set ${set.slice(0, 20).toUpperCase()}`;
  return usesList ? "made from your list" : "shop-bought";
}

function Options({ draft }: { draft: Draft }): ReactElement {
  const bind = bindFields(draft, useEvening().edit);
  const [source, item] = draft.usesList ? ["slips from a hat", "one"] : ["from a real cage", "ball"];
  return (
    <>
      <Field label="Title" hint="Shown to the room and on the report." {...bind("title")} />
      <Select label="Currency" options={CURRENCY_OPTIONS} {...bind("currency")} />
      <div>
        <Checkbox label={`We draw ${source}, and type each ${item} in`} {...bind("cage")} />
        <Checkbox label="A claim still counts after the next call" {...bind("lateClaims")} />
      </div>
      {!draft.cage && <SeedField {...bind("seed")} />}
      <FoldedLook draft={draft} />
    </>
  );
}

/** The evening's games, cards, money and options, each folded under a line that says how it stands. */
export function Plan({ draft }: { draft: Draft }): ReactElement {
  const { raffles } = useEvening();
  return (
    <Panel title="Plan the evening" className={styles.folds}>
      <Folded title={`Patterns and prizes: ${countOf(draft.games.length, "game")}`}>
        <DraftGames draft={draft} />
        <Folded title="How long will it take?">{() => <HowLong />}</Folded>
      </Folded>
      <Folded title={`Cards: ${cardsOf(draft)}`}>
        <CardOptions draft={draft} />
        {!draft.usesList && variantOf(draft).playAlong && (
          <Folded title="Play along on one board">
            <PlayAlong calls={[]} />
          </Folded>
        )}
      </Folded>
      <Folded title={`Raffles and accounts${raffles.length > 0 ? `: ${countOf(raffles.length, "raffle")}` : ""}`}>
        <RaffleList />
        <Hint>Give the price of a card and your costs, and see what the evening raises.</Hint>
        <Row>
          <AccountsButton />
        </Row>
      </Folded>
      <Folded>
        <Options draft={draft} />
      </Folded>
    </Panel>
  );
}
