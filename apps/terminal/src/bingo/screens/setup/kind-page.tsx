import { attempt } from "@fairdraw/core/base";
import { copyWithNewCards } from "@fairdraw/core/bingo/caller";
import { type Draft, EMPTY_LIST, editDraft, type ListDraft } from "@fairdraw/core/bingo/evening";
import { VARIANTS } from "@fairdraw/core/bingo/variants";
import { notesOnList, offerFor, READY_MADE, readyMadeDraft } from "@fairdraw/core/lists";
import { printable } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { Form } from "../../../components/form.tsx";
import { Menu, type MenuItem } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { FILE_FIELD, parseYesOrNo, pathFromField } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import { openListFile } from "../../list/open-list.ts";
import { useCaller } from "../common/use-caller.ts";
import { ListPage } from "./list-page.tsx";

const ABOUT =
  "Bingo is played with balls, or with a list of words, clues, emoji or songs. Each kind keeps its own games and prizes.";
const FILES =
  "A text file has an item on each line. A CSV file has one column, or two: the clue and its answer. " +
  "An M3U playlist or a folder of audio files gives songs.";

interface KindPageProps {
  draft: Draft;
  /** Given if the page opens on the evening's list: the notes on how its file was read. */
  notes?: readonly string[];
  /** Goes on with another evening, and leaves this one saved as it is. */
  onCopy: (draft: Draft) => void;
  onBack: () => void;
}

/** Whether a list that was just read should be looked at before it is played. */
export function needsALook({ typedList }: Draft, notes: readonly string[]): boolean {
  return Boolean(typedList && (notes.length > 0 || offerFor(typedList.text) || notesOnList(typedList).length > 0));
}

/** Balls, a ready-made list or the host's own. A choice that would spoil cards which are out is offered as a copy. */
export function KindPage({ draft, notes: firstNotes, onCopy, onBack }: KindPageProps): ReactElement {
  const { stock, hosted, dispatch } = useCaller();
  const [step, setStep] = useState<"menu" | "file" | "list">(firstNotes ? "list" : "menu");
  const [{ list, notes }, setOpened] = useState({ list: draft.typedList ?? EMPTY_LIST, notes: firstNotes ?? [] });
  const [spoiling, setSpoiling] = useState<Partial<Draft>>();
  const { message, tryTo } = useMessages();

  const keep = (changes: Partial<Draft>): void => {
    const kept = attempt(() => dispatch({ type: "edit", changes, strict: true }));
    if (kept.ok) onBack();
    else if (kept.error.fact?.code.endsWith("cards-are-out")) setSpoiling(changes);
    else throw kept.error;
  };
  const question = spoiling ? (
    <Confirm
      question={`Cards of set ${stock.set} are out, and would stop working. Go on with a copy that has new cards? This evening ${hosted.savedIn ? "stays saved as it is" : "is NOT saved"}.`}
      onYes={() => onCopy(copyWithNewCards(editDraft(draft, spoiling)))}
      onNo={() => setSpoiling(undefined)}
    />
  ) : null;
  const show = (opened: ListDraft, onFile: readonly string[] = []): void => {
    setOpened({ list: opened, notes: onFile });
    setStep("list");
  };
  if (step === "list") {
    return (
      <ListPage
        {...{ draft, list, notes }}
        question={question ?? (message && <Notice message={message} />)}
        onChange={(changed) => show(changed, notes)}
        onKeep={() => tryTo(() => keep({ usesList: true, typedList: list }))}
        onBack={() => setStep("menu")}
      />
    );
  }

  const open = async ({ file, header }: Record<"file" | "header", string>): Promise<void> => {
    const opened = await openListFile(pathFromField(file), parseYesOrNo(header, "header"));
    show(opened.list, opened.notes);
  };
  const hasList = list.text !== "" || list.pictures.length > 0;
  const items: (MenuItem & { run: () => void })[] = [
    ...(hasList ? [{ title: "This list", summary: printable(list.name), run: () => setStep("list") }] : []),
    { title: "Type or paste a list", summary: "Words, or clues and answers", run: () => show(EMPTY_LIST) },
    { title: "Open a list", summary: "Text, CSV, a playlist or a folder of songs", run: () => setStep("file") },
    ...VARIANTS.map(({ title, summary, kind }) => ({ title, summary, run: () => keep({ balls: kind.balls }) })),
    ...READY_MADE.map((entry) => ({ ...entry, run: () => show(readyMadeDraft(entry)) })),
  ];
  return (
    <Screen
      title="Bingo › Kind of bingo"
      about={ABOUT}
      spaced
      bottom={question ?? <Notice message={message} />}
      onBack={onBack}
    >
      {step === "menu" ? (
        <Menu items={items} height={question || message ? 14 : 18} onChoose={({ run }) => tryTo(run)} />
      ) : (
        <>
          <Text>{FILES}</Text>
          <Form
            fields={[
              FILE_FIELD,
              { name: "header", label: "Heading", initial: "no", hint: "yes to leave out the first row" },
            ]}
            action="open"
            onSubmit={open}
            onCancel={() => setStep("menu")}
          />
        </>
      )}
    </Screen>
  );
}
