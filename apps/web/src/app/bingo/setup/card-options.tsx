import { attempt } from "@fairdraw/core/base";
import { CardSet, freshSetCode } from "@fairdraw/core/bingo/cards";
import { type Draft, unitOf } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import { Button } from "@/ui/button.tsx";
import { Choice } from "@/ui/choice.tsx";
import { bindFields, Checkbox, Field } from "@/ui/field.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./setup.module.css";

const KINDS = [
  { value: false, title: "Shop-bought cards", note: "A claim's numbers are read back" },
  { value: true, title: "Fairdraw's cards", note: "A claim is checked by the card's id" },
];

const EARLIER_CARDS = [
  { value: false, title: "No, none are out", note: "The cards in play are those that you hand out now" },
  { value: true, title: "Yes, some are out", note: "Every card is in play, unless you list them below" },
];

/** Finds a wrong set before the doors open. */
function CardTest({ draft }: { draft: Draft }): ReactElement {
  const { variant } = useEvening();
  const [id, setId] = useState("");
  const [tested, setTested] = useState<string | null>(null);
  const found = tested === null ? null : attempt(() => new CardSet(draft.set, variant.kind).cardById(tested));
  const name = found?.ok ? `${variant.heading} ${found.value.id}` : "";
  return (
    <>
      <Field
        label={`Test one printed ${variant.noun}`}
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
          <p role="alert">
            If the printed {variant.noun} has just these {variant.showsText ? "squares" : "numbers"}, the set is right.
          </p>
          <div className={styles.sample}>
            <BingoCard rows={found.value.rows} variant={variant} label={name} footer={name} />
          </div>
        </>
      )}
    </>
  );
}

/** The set, its books and which of its cards are in play. Touching any of it makes the set the evening's. */
export function SetOptions({ draft }: { draft: Draft }): ReactElement {
  const evening = useEvening();
  const edit = (changes: Partial<Draft>): void => evening.edit({ ...changes, hasSet: true });
  const bind = bindFields(draft, edit);
  const unit = unitOf({ ...evening.variant.kind, bookPages: draft.hasBooks ? 1 : null });
  return (
    <>
      <Field
        label="Set code"
        hint="It is printed on every card. The same code always gives the same cards."
        autoCapitalize="characters"
        spellCheck={false}
        {...bind("set")}
        action={<Button onClick={() => edit({ set: freshSetCode(), earlierCards: false })}>New code</Button>}
      />
      <Choice
        label="Are cards of this set out already, from an earlier evening?"
        showsLabel
        options={EARLIER_CARDS}
        {...bind("earlierCards")}
      />
      <Checkbox label="Players hold books, with a page for each game" {...bind("hasBooks")} />
      {draft.hasBooks && (
        <Field
          label="Pages in a book"
          hint="Leave it empty for as many as there are games."
          inputMode="numeric"
          {...bind("bookPages")}
        />
      )}
      <Field
        label={`${draft.hasBooks ? "Books" : "Cards"} in play`}
        placeholder={evening.inPlay || "All"}
        hint={`Optional, such as 1-200, 250. You are warned of any other ${unit}, and can have hints.`}
        {...bind("cards")}
      />
    </>
  );
}

/** Which cards the room plays on. No shop sells those of a list. */
export function CardOptions({ draft }: { draft: Draft }): ReactElement {
  const { edit, variant } = useEvening();
  const hasIds = draft.hasSet || draft.usesList;
  // The variant is that of the last plan that was sound.
  const isTestable = hasIds && Boolean(draft.usesList) === variant.showsText;
  return (
    <>
      {!draft.usesList && (
        <Choice label="Kind of cards" options={KINDS} value={draft.hasSet} onChange={(hasSet) => edit({ hasSet })} />
      )}
      {hasIds && <SetOptions draft={draft} />}
      {isTestable && <CardTest draft={draft} />}
    </>
  );
}
