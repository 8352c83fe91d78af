import { parseWholeNumber, tidy } from "@fairdraw/core/base";
import { type BingoCard as Card, CardSet, freshSetCode } from "@fairdraw/core/bingo/cards";
import { BOOK_PAGES, checkEveningSettings, type Draft } from "@fairdraw/core/bingo/evening";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { type Field, Form } from "../../../components/form.tsx";
import { Screen } from "../../../components/screen.tsx";
import { BingoCard } from "../common/pictures.tsx";
import { useCaller } from "../common/use-caller.ts";

const ABOUT =
  "Cards that Fairdraw printed carry a set's code and an id, and are checked by that id alone. Shop-bought cards " +
  "need no set: their numbers are read back. Listing the cards in play catches unsold ones, and allows hints.";

type Name = "set" | "bookPages" | "cards";

function CardTest(): ReactElement {
  const { stock, variant, back } = useCaller();
  const set = new CardSet(stock.set, stock);
  const [card, setCard] = useState<Card>();
  const test = ({ card: id }: Record<"card", string>): void => {
    if (tidy(id) === "") return void back();
    setCard(undefined);
    setCard(set.cardById(id));
  };
  return (
    <>
      <Form
        key={card?.id}
        title={`Test one printed ${variant.noun} of set ${set.code}, before the doors open.`}
        fields={[{ name: "card", label: `${variant.heading} id`, hint: "or just Enter to go on" }]}
        action="go on"
        onSubmit={test}
        onCancel={back}
      />
      {card && <BingoCard variant={variant} rows={card.rows} height={11} />}
      {card && (
        <Text>{`If the paper ${variant.noun} ${card.id} has these ${variant.showsText ? "squares" : "numbers"}, the set is right.`}</Text>
      )}
    </>
  );
}

/** Which cards are played on; whether earlier ones are out and, if so, a test of one of them. */
export function CardsPage({ draft }: { draft: Draft }): ReactElement {
  const { view, dispatch, back } = useCaller();
  const [isKept, setKept] = useState(false);
  const [given, pages] = [draft.hasSet ? draft.set : "", String(view.settings.bookPages ?? "")];
  const fields: Field<Name>[] = [
    { name: "set", label: "Set's code", initial: given, hint: "empty for shop-bought cards", width: 21 },
    {
      name: "bookPages",
      label: "Pages in a book",
      initial: pages,
      hint: "empty if a card serves all night",
      width: 21,
    },
    { name: "cards", label: "In play", initial: draft.cards, hint: "cards or books, such as 1-200", width: 21 },
  ];
  const keep = async (typed: Record<Name, string>): Promise<void> => {
    const bookPages = tidy(typed.bookPages) === "" ? null : parseWholeNumber(typed.bookPages, BOOK_PAGES);
    const { set, cards } = checkEveningSettings({
      ...view.settings,
      ...typed,
      set: tidy(typed.set) || null,
      bookPages,
    });
    // Cards that are handed out later must not come from a set that was given up.
    const code = set === null ? { hasSet: false, set: freshSetCode(), earlierCards: false } : { hasSet: true, set };
    const changes = { ...code, cards, hasBooks: bookPages !== null, bookPages: String(bookPages ?? "") };
    await dispatch({ type: "edit", changes, strict: true });
    if (set === null) back();
    else setKept(true);
  };
  const answer = (earlierCards: boolean) => (): void => {
    dispatch({ type: "edit", changes: { earlierCards } });
    if (!earlierCards) back();
  };
  const question = `Are cards of set ${draft.set} out already, as from an earlier night?`;
  const after =
    draft.earlierCards === null ? (
      <Confirm question={question} onYes={answer(true)} onNo={answer(false)} onCancel={back} />
    ) : (
      <CardTest />
    );
  return (
    <Screen title="Bingo › Cards" about={ABOUT} spaced>
      {isKept ? after : <Form fields={fields} action="keep" onSubmit={keep} onCancel={back} />}
    </Screen>
  );
}
