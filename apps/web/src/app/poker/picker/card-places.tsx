import { type InputError, range } from "@fairdraw/core/base";
import { PLAYER_COUNT, type Place } from "@fairdraw/core/poker";
import type { Card } from "@fairdraw/core/poker/deck";
import type { ReactElement, ReactNode } from "react";
import { PlayingCard } from "@/drawings/playing-card.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Felt, Row, Stack } from "@/ui/layout.tsx";
import { CardPicker } from "./card-picker.tsx";
import styles from "./card-places.module.css";
import { type LayoutEditor, labelOf } from "./use-card-layout.ts";

interface CardPlacesProps {
  editor: LayoutEditor;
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

function PlaceView(props: CardPlacesProps & { place: Place }): ReactElement {
  const { editor, mistake, emptyHand, lit = [], seatResult, place } = props;
  const { field, seat, size, text, cards, isFolded } = place;
  const word = isFolded ? "Folded" : place.range && "Range";
  const label = labelOf(place);
  const slots = Math.max(cards.length, field === "dead" ? cards.length + 1 : size);
  const canLeave = seat !== undefined && editor.known.hands.length > PLAYER_COUNT.min;
  return (
    <li className={styles.place}>
      <button
        type="button"
        className={styles.cards}
        aria-label={`${word ? `${word}: ` : ""}Pick cards for ${label}`}
        aria-pressed={place === editor.chosen}
        onClick={() => editor.act({ type: "choose", place })}
      >
        {word && <span className={styles.word}>{word}</span>}
        {range(0, word ? -1 : slots - 1).map((slot) => {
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
        onChange={(typed) => editor.act({ type: "type", place, text: typed })}
        onBlur={() => editor.act({ type: "stop-typing" })}
        onKeyDown={({ key }) => key === "Enter" && editor.act({ type: "stop-typing" })}
        action={
          canLeave && (
            <Button aria-label={`Remove ${label}`} onClick={() => editor.act({ type: "remove-seat", seat })}>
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
export function CardPlaces(props: CardPlacesProps): ReactElement {
  const { editor, heading, children } = props;
  return (
    <Stack className={styles.layout}>
      <Felt>
        {heading}
        <ul className={styles.places}>
          {editor.places.map((place) => (
            <PlaceView key={place.field} {...props} place={place} />
          ))}
        </ul>
        <Row>
          <Button
            repeats
            disabled={editor.known.hands.length >= PLAYER_COUNT.max}
            onClick={() => editor.act({ type: "add-seat" })}
          >
            Add a player
          </Button>
          <Button onClick={() => editor.act({ type: "clear" })}>Clear the table</Button>
        </Row>
      </Felt>
      <div className={styles.side}>
        <CardPicker editor={editor} />
        {children}
      </div>
    </Stack>
  );
}
