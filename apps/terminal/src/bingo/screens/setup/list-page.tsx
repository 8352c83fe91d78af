import { attempt } from "@fairdraw/core/base";
import { earlierCardsWarning } from "@fairdraw/core/bingo/caller";
import { CardSet } from "@fairdraw/core/bingo/cards";
import { type Draft, editDraft, editList, type ListDraft, readDraft } from "@fairdraw/core/bingo/evening";
import { LIST_SIZES, variantOf } from "@fairdraw/core/bingo/variants";
import { notesOnList, offerFor } from "@fairdraw/core/lists";
import { printable, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { LinesTyping } from "../../../components/lines-typing.tsx";
import { Pager } from "../../../components/pager.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { gridOf } from "../../list/grid.ts";
import { textCard } from "../../text/text-card.ts";
import { TextCard } from "../common/pictures.tsx";
import { useCaller } from "../common/use-caller.ts";
import { useListWarnings } from "./use-list-warnings.ts";

const ABOUT =
  "Each card holds its own choice of the list's items. The one shown is the first of the set. A line with two " +
  "columns is a clue and its answer. Nothing changes in the evening until you press Enter.";

/** Shared by the card, the notes and any question. */
const LINES = 18;

interface ListPageProps {
  draft: Draft;
  list: ListDraft;
  /** On how its file was read. */
  notes: readonly string[];
  /** What must be answered before the list is taken up. */
  question: ReactElement | null;
  onChange: (list: ListDraft) => void;
  onKeep: () => void;
  onBack: () => void;
}

/** A list with a real card of it, its grid, and all that its host should know. */
export function ListPage({ draft, list, notes, question, onChange, onKeep, onBack }: ListPageProps): ReactElement {
  const { stock, ledger } = useCaller();
  const [isTyping, setTyping] = useState(list.text === "" && list.pictures.length === 0);
  const [declined, setDeclined] = useState<string>();
  const read = attempt(() => readDraft(editDraft(draft, { usesList: true, typedList: list })));
  const warnings = useListWarnings(read.ok && !isTyping ? read.value : undefined);
  if (isTyping) {
    return (
      <Screen title="Bingo › The list" about={ABOUT}>
        <LinesTyping
          what="an item"
          tab="from clue to answer"
          text={list.text}
          onChange={(text) => onChange({ ...list, text })}
          onDone={() => setTyping(false)}
        />
      </Screen>
    );
  }

  const change = (changes: Partial<ListDraft>): void => onChange(editList(list, changes));
  const type = (): void => {
    change({ text: list.text.replace(/[^\n]$/, "$&\n") });
    setTyping(true);
  };
  const keys: KeyBinding[] = [
    { keys: ["enter"], label: "use it", when: read.ok, run: onKeep },
    {
      keys: LIST_SIZES.map(String),
      shown: LIST_SIZES.join(" "),
      label: "size",
      run: (size) => change(gridOf({ size }, list)),
    },
    { keys: ["f"], label: "free centre", when: list.size % 2 === 1, run: () => change({ free: !list.free }) },
    { keys: ["t"], label: "type", help: "Type or paste more items, or take the last ones off", run: type },
  ];
  const offer = list.text === declined ? null : offerFor(list.text);
  const bottom = offer ? (
    <Confirm
      question={`${say(offer.finding)} ${say(offer.label)}?`}
      onYes={() => change({ text: offer.text })}
      onNo={() => setDeclined(list.text)}
    />
  ) : (
    question
  );
  const variant = read.ok ? variantOf(read.value) : null;
  const rows = variant && new CardSet(stock.set, variant.kind).card(1).rows;
  const card = variant && rows ? textCard(variant, rows, {}, { height: bottom ? 11 : 14 }) : [];
  const facts = [earlierCardsWarning({ stock, ledger }) ?? [], notesOnList(list)].flat();
  const remarks = [...notes, ...facts.map(say), ...warnings].map((text) => `! ${text}`);
  const grid = `${list.size}×${list.size}${list.free ? ", free centre" : ""}`;
  return (
    <Screen title="Bingo › The list" status={grid} about={ABOUT} keys={keys} bottom={bottom} onBack={onBack}>
      <Text bold wrap="truncate-middle">
        {printable(variant ? `${variant.title}: ${variant.summary}` : list.name || "Your list")}
      </Text>
      <Box justifyContent="center">
        <TextCard lines={card} />
      </Box>
      <Pager
        lines={read.ok ? remarks : [`✗ ${read.error.message}`, ...remarks]}
        height={LINES - card.length - (bottom ? 3 : 0)}
      />
    </Screen>
  );
}
