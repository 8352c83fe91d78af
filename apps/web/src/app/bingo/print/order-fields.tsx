import { cardNoun, parseBallCount } from "@fairdraw/core/bingo/cards";
import { usualGame } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";
import { type Look, type Paper, PER_PAGE } from "@fairdraw/print";
import type { ReactElement } from "react";
import { Checkbox, Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint } from "@/ui/layout.tsx";
import { PublicAddress } from "@/ui/public-address.tsx";
import { BookGames } from "./book-games.tsx";
import { type Draft, perPageOf } from "./draft.ts";
import styles from "./print.module.css";

interface FieldsProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  errorFor: (field: string) => string | undefined;
}

const KINDS = [
  { value: "75", label: "75 balls" },
  { value: "90", label: "90 balls" },
];
const PAPERS: { value: Paper; label: string }[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const LOOKS: { value: Look; label: string }[] = [
  { value: "colour", label: "Colour" },
  { value: "ink-saving", label: "Ink-saving" },
  { value: "high-contrast", label: "High contrast, large print" },
];

/** The choices that every host makes. */
export function OrderFields({ draft, change, errorFor }: FieldsProps): ReactElement {
  const perPages = PER_PAGE.map((count) => ({
    value: String(count),
    label: draft.balls === 90 && count === 6 ? "A strip of 6" : countOf(count, cardNoun(draft.balls)),
  }));

  function changeBalls(text: string): void {
    const balls = parseBallCount(text);
    change({ balls, games: draft.games.map(() => usualGame(variantOf({ balls }))), cards: "", perPage: null });
  }

  return (
    <div className={styles.fields}>
      <Field
        className={styles.wide}
        label="Title"
        placeholder="Your event’s name"
        value={draft.title}
        onChange={(title) => change({ title })}
        error={errorFor("title")}
      />
      <Select label="Kind of bingo" value={String(draft.balls)} options={KINDS} onChange={changeBalls} />
      <Field
        label={`How many ${draft.bookPages === null ? cardNoun(draft.balls) : "book"}s`}
        inputMode="numeric"
        value={draft.count}
        onChange={(count) => change({ count })}
        error={errorFor("count")}
      />
      <Select label="Paper" value={draft.paper} options={PAPERS} onChange={(paper) => change({ paper })} />
      <Select
        label="On each page"
        value={String(perPageOf(draft))}
        options={perPages}
        onChange={(chosen) => change({ perPage: PER_PAGE.find((count) => String(count) === chosen) })}
      />
      <Select
        className={styles.wide}
        label="Look"
        value={draft.look}
        options={LOOKS}
        onChange={(look) => change({ look })}
      />
    </div>
  );
}

/** The choices that stay folded away: the set, books and the host's page. */
export function FurtherFields({ draft, change, errorFor }: FieldsProps): ReactElement {
  const isBooks = draft.bookPages !== null;
  return (
    <Folded title="Reprints, books and the host’s page">
      <Field
        label="Set code"
        hint="The same code always gives the same cards. Type the one on your cards to print more of them."
        autoCapitalize="characters"
        spellCheck={false}
        value={draft.set}
        onChange={(set) => change({ set })}
        error={errorFor("set")}
      />
      <Field
        label={`First ${isBooks ? "book" : cardNoun(draft.balls)}`}
        inputMode="numeric"
        value={draft.from}
        onChange={(from) => change({ from })}
        error={errorFor("from")}
      />
      <Checkbox
        label="Books, with a page for each game"
        checked={isBooks}
        onChange={(wanted) => change({ bookPages: wanted ? draft.games.length : null, cards: "" })}
      />
      {isBooks && (
        <BookGames
          balls={draft.balls}
          games={draft.games}
          onChange={(games) => change({ games, bookPages: games.length })}
        />
      )}
      <Checkbox
        label="Begin with a host’s page"
        checked={draft.hostPage}
        onChange={(hostPage) => change({ hostPage })}
      />
      <Hint>It has the set’s code, a call sheet for a real cage, and a QR code that sets up this evening.</Hint>
      {draft.hostPage && <PublicAddress />}
    </Folded>
  );
}
