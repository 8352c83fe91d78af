import type { Card } from "@fairdraw/core/poker/deck";
import type { ReactElement } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { CardFace } from "./card-face.tsx";
import styles from "./playing-card.module.css";

interface PlayingCardProps {
  /** `null` shows the back. */
  card: Card | null;
  /** Raised and ringed, as a card that wins. */
  lit?: boolean;
  /** Its place in a deal, from 0. With it, the card slides in and turns over when it first appears. */
  dealt?: number;
}

/** A playing card, as wide as `--card-width`. */
export function PlayingCard({ card, lit, dealt }: PlayingCardProps): ReactElement {
  const isDealt = dealt !== undefined;
  return (
    <span
      className={classes(styles.card, lit && styles.lit, isDealt && styles.dealt)}
      style={variables({ "--place": dealt })}
      role="img"
      aria-label={`${card ?? "A card, face down"}${lit ? ", lit" : ""}`}
    >
      {card && <CardFace card={card} />}
      {(!card || isDealt) && <span className={classes(styles.back, card && styles.turned)} />}
    </span>
  );
}
