import { parseWholeNumber, tidy } from "@fairdraw/core/base";
import { type BingoCard as Card, CardSet } from "@fairdraw/core/bingo/cards";
import { BOOK_PAGES, checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { BingoCard } from "../../../components/bingo-card.tsx";
import { type Field, Form } from "../../../components/form.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { SetupPageProps } from "./setup.ts";

const ABOUT =
  "Cards that Fairdraw printed carry a set's code and an id, and are checked by that id alone. Shop-bought cards " +
  "need no set: their numbers are read back. Listing the cards in play catches unsold ones, and allows hints.";

type Name = "set" | "bookPages" | "cards";

function CardTest({ set, onDone }: { set: CardSet; onDone: () => void }): ReactElement {
  const [card, setCard] = useState<Card>();
  const test = ({ card: id }: Record<"card", string>): void => {
    if (tidy(id) === "") return void onDone();
    setCard(undefined);
    setCard(set.cardById(id));
  };
  return (
    <>
      <Form
        key={card?.id}
        title={`Test one printed card of set ${set.code}, before the doors open.`}
        fields={[{ name: "card", label: "Card id", hint: "or just Enter to go on" }]}
        action="go on"
        onSubmit={test}
        onCancel={onDone}
      />
      {card && <BingoCard rows={card.rows} />}
      {card && <Text>{`If the paper card ${card.id} has these numbers, the set is right.`}</Text>}
    </>
  );
}

/** Which cards are played on, then a test of one of them. */
export function CardsPage({ setup, onChange, onBack }: SetupPageProps): ReactElement {
  const { settings } = setup;
  const [testing, setTesting] = useState<CardSet>();
  const fields: Field<Name>[] = [
    { name: "set", label: "Set's code", initial: settings.set ?? "", hint: "empty for shop-bought cards", width: 21 },
    {
      name: "bookPages",
      label: "Pages in a book",
      initial: String(settings.bookPages ?? ""),
      hint: "empty if a card serves all night",
      width: 21,
    },
    { name: "cards", label: "In play", initial: settings.cards, hint: "cards or books, such as 1-200", width: 21 },
  ];
  const keep = ({ set, bookPages, cards }: Record<Name, string>): void => {
    const pages = tidy(bookPages) === "" ? null : parseWholeNumber(bookPages, BOOK_PAGES);
    const changed = checkEveningSettings({ ...settings, set: tidy(set) || null, bookPages: pages, cards });
    onChange({ ...setup, settings: changed });
    if (changed.set === null) onBack();
    else setTesting(new CardSet(changed.set, changed));
  };
  return (
    <Screen title="Bingo › Cards" about={ABOUT}>
      <Box flexDirection="column" paddingTop={1} rowGap={1}>
        {testing ? (
          <CardTest set={testing} onDone={onBack} />
        ) : (
          <Form fields={fields} action="keep" onSubmit={keep} onCancel={onBack} />
        )}
      </Box>
    </Screen>
  );
}
