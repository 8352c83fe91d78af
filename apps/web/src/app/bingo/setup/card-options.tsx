import { attempt } from "@fairdraw/core/base";
import { CardSet, cardHeading, freshSetCode } from "@fairdraw/core/bingo/cards";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { type ReactElement, useState } from "react";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import { Button } from "@/ui/button.tsx";
import { Checkbox, Field } from "@/ui/field.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Choice } from "./choice.tsx";
import type { Draft, Edit } from "./draft.ts";
import styles from "./setup.module.css";

const KINDS = [
  { value: false, title: "Shop-bought cards", note: "A claim's numbers are read back" },
  { value: true, title: "Fairdraw's cards", note: "A claim is checked by the card's id" },
];

/** The label and hint of the field that lists what is in play. */
export function describeInPlay(hasBooks: boolean): { label: string; hint: string } {
  return {
    label: hasBooks ? "Books in play" : "Cards in play",
    hint: `Optional, such as 1-200, 250. You are then warned of any other ${hasBooks ? "book" : "card"}, and can have hints.`,
  };
}

/** Finds a wrong set before the doors open. */
function CardTest({ draft: { set, balls } }: { draft: Draft }): ReactElement {
  const [id, setId] = useState("");
  const [tested, setTested] = useState<string | null>(null);
  const found = tested === null ? null : attempt(() => new CardSet(set, { balls }).cardById(tested));
  return (
    <>
      <Field
        label="Test one printed card"
        hint="Type its id, such as 417B, to be sure of the set."
        autoCapitalize="characters"
        value={id}
        onChange={setId}
        onKeyDown={(event) => event.key === "Enter" && setTested(id)}
        action={<Button onClick={() => setTested(id)}>Test</Button>}
      />
      {found?.ok === false && <Notice tone="error">{found.error.message}</Notice>}
      {found?.ok && (
        <>
          <p role="alert">If the printed card has just these numbers, the set is right.</p>
          <div className={styles.sample}>
            <BingoCard
              variant={variantOf({ balls })}
              rows={found.value.rows}
              label={`${cardHeading(balls)} ${found.value.id}`}
              footer={`${cardHeading(balls)} ${found.value.id}`}
            />
          </div>
        </>
      )}
    </>
  );
}

interface CardOptionsProps {
  draft: Draft;
  edit: Edit;
  errorFor: (field: string) => string | undefined;
}

/** Which cards the room plays on. */
export function CardOptions({ draft, edit, errorFor }: CardOptionsProps): ReactElement {
  return (
    <>
      <Choice label="Kind of cards" options={KINDS} value={draft.hasSet} onChange={(hasSet) => edit({ hasSet })} />
      {draft.hasSet && (
        <>
          <Field
            label="Set code"
            hint="It is printed on every card. The same code always gives the same cards."
            autoCapitalize="characters"
            spellCheck={false}
            value={draft.set}
            onChange={(set) => edit({ set })}
            error={errorFor("set")}
            action={<Button onClick={() => edit({ set: freshSetCode() })}>New code</Button>}
          />
          <CardTest draft={draft} />
          <Checkbox
            label="Players hold books, with a page for each game"
            checked={draft.hasBooks}
            onChange={(hasBooks) => edit({ hasBooks })}
          />
          {draft.hasBooks && (
            <Field
              label="Pages in a book"
              hint="Leave it empty for as many as there are games."
              inputMode="numeric"
              value={draft.bookPages}
              onChange={(bookPages) => edit({ bookPages })}
              error={errorFor("bookPages")}
            />
          )}
          <Field
            {...describeInPlay(draft.hasBooks)}
            value={draft.cards}
            onChange={(cards) => edit({ cards })}
            error={errorFor("cards")}
          />
        </>
      )}
    </>
  );
}
