import type { InputError } from "@fairdraw/core/base";
import { range } from "@fairdraw/core/base";
import { PLAYER_COUNT } from "@fairdraw/core/poker";
import type { Card } from "@fairdraw/core/poker/deck";
import type { ReactElement, ReactNode } from "react";
import { PlayingCard } from "@/drawings/playing-card.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import { CardPicker } from "./card-picker.tsx";
import type { Place } from "./places.ts";
import styles from "./table-layout.module.css";
import type { TableEditor } from "./use-table.ts";

interface TableLayoutProps {
  editor: TableEditor;
  /** Shown beside the field that it names. */
  mistake: InputError | null;
  /** What a hand's empty field says. */
  emptyHand: string;
  /** The cards that win. */
  lit?: readonly Card[];
  /** What comes first on the table. */
  heading: ReactNode;
  /** What to show under a hand. */
  seatResult: (seat: number) => ReactNode;
  /** What goes under the picker. */
  children: ReactNode;
}

function PlaceOnTable(props: TableLayoutProps & { place: Place }): ReactElement {
  const { editor, mistake, emptyHand, lit = [], seatResult, place } = props;
  const { field, label, seat, size, text, cards } = place;
  const slots = Math.max(cards.length, field === "dead" ? cards.length + 1 : size);
  const canLeave = seat !== undefined && editor.table.hands.length > PLAYER_COUNT.min;
  return (
    <li className={styles.place}>
      <button
        type="button"
        className={styles.cards}
        aria-label={`Pick cards for ${label}`}
        aria-pressed={place === editor.chosen}
        onClick={() => editor.choose(place)}
      >
        {range(0, slots - 1).map((slot) => {
          const card = cards[slot];
          return card ? (
            <PlayingCard key={slot} card={card} lit={lit.includes(card)} />
          ) : (
            <span key={slot} className={styles.slot} />
          );
        })}
      </button>
      <Field
        className={styles.field}
        label={label}
        value={text}
        placeholder={seat === undefined ? undefined : emptyHand}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        error={mistake?.field === field ? mistake.message : null}
        onChange={(typed) => editor.type(place, typed)}
        onBlur={editor.stopTyping}
        onKeyDown={({ key }) => key === "Enter" && editor.stopTyping()}
        action={
          canLeave && (
            <Button aria-label={`Remove ${label}`} onClick={() => editor.removeSeat(seat)}>
              ×
            </Button>
          )
        }
      />
      {seat !== undefined && <div className={styles.result}>{seatResult(seat)}</div>}
    </li>
  );
}

/** The places of a table on the felt, and the deck to pick their cards from. */
export function TableLayout(props: TableLayoutProps): ReactElement {
  const { editor, heading, children } = props;
  return (
    <div className={styles.layout}>
      <Felt>
        {heading}
        <ul className={styles.places}>
          {editor.places.map((place) => (
            <PlaceOnTable key={place.field} {...props} place={place} />
          ))}
        </ul>
        <Row>
          <Button repeats disabled={editor.table.hands.length >= PLAYER_COUNT.max} onClick={editor.addSeat}>
            Add a player
          </Button>
          <Button onClick={editor.clear}>Clear the table</Button>
        </Row>
      </Felt>
      <div className={styles.side}>
        <CardPicker editor={editor} />
        {children}
      </div>
    </div>
  );
}
