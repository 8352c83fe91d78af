import type { Place } from "@fairdraw/core/poker";
import { ALL_CARDS, FACE_LABELS, isRed, SUIT_SYMBOLS } from "@fairdraw/core/poker/deck";
import { SUIT_NAMES } from "@fairdraw/core/words";
import { type KeyboardEvent, type ReactElement, useId, useState } from "react";
import { flushSync } from "react-dom";
import { classes } from "@/browser/styling.ts";
import styles from "./card-picker.module.css";
import { type LayoutEditor, labelOf } from "./use-card-layout.ts";

/** A row for each suit, spades first, from the ace down. */
const GRID = ALL_CARDS.toSorted((a, b) => b.suit - a.suit || b.face - a.face);
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

function promptFor(chosen: Place | undefined): string {
  if (!chosen) return "All dealt. Pick a card to take it back.";
  return `Pick ${chosen.cards.length < chosen.size ? "a card" : "new cards"} for: ${labelOf(chosen)}`;
}

/** All 52 cards as buttons. It is one stop for Tab, and the arrows move within it. A phone shows the suit of the cursor alone. */
export function CardPicker({ editor: { places, chosen, act } }: { editor: LayoutEditor }): ReactElement {
  const id = useId();
  const [cursor, setCursor] = useState(0);
  const { suit } = GRID[cursor];
  const taken = new Set(places.flatMap(({ cards }) => cards));

  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = (cursor + step + GRID.length) % GRID.length;
    flushSync(() => setCursor(next));
    event.currentTarget.querySelectorAll("button")[next].focus();
  }

  return (
    <div className={styles.picker}>
      <p id={id} className={styles.prompt} aria-live="polite">
        {promptFor(chosen)}
      </p>
      <div className={styles.suits}>
        {GRID.filter(({ face }) => face === GRID[cursor].face).map((card) => (
          <button
            key={card.suit}
            type="button"
            className={classes(isRed(card) && styles.red)}
            aria-label={SUIT_NAMES[card.suit]}
            aria-pressed={card.suit === suit}
            onClick={() => setCursor(GRID.indexOf(card))}
          >
            {SUIT_SYMBOLS[card.suit]}
          </button>
        ))}
      </div>
      <div className={styles.grid} role="toolbar" aria-label="The deck" aria-describedby={id} onKeyDown={move}>
        {GRID.map((card, place) => (
          <button
            key={card.number}
            type="button"
            className={classes(isRed(card) && styles.red, card.suit !== suit && styles.otherSuit)}
            tabIndex={place === cursor ? 0 : -1}
            aria-label={String(card)}
            aria-pressed={taken.has(card)}
            aria-disabled={(!chosen && !taken.has(card)) || undefined}
            onFocus={() => setCursor(place)}
            onClick={() => act({ type: "pick", card })}
          >
            <span>{FACE_LABELS[card.face]}</span>
            <span>{SUIT_SYMBOLS[card.suit]}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
