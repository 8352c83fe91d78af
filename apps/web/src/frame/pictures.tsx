import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import { ALL_CARDS } from "@fairdraw/core/poker/deck";
import type { ReactElement, ReactNode } from "react";
import { variables } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import { Bill, Coin } from "@/drawings/money.tsx";
import { Pig } from "@/drawings/pig.tsx";
import { PlayingCard } from "@/drawings/playing-card.tsx";
import { Sack } from "@/drawings/sack.tsx";
import styles from "./pictures.module.css";

interface PlacedProps {
  /** The centre and the width, in hundredths of the picture's width. A picture is 100 by 70. */
  at: [x: number, y: number, width: number];
  /** In degrees, clockwise. */
  turn?: number;
  children: ReactNode;
}

/** Lays one thing down in a picture. */
export function Placed({ at: [x, y, width], turn = 0, children }: PlacedProps): ReactElement {
  return (
    <div className={styles.placed} style={variables({ "--x": x, "--y": y, "--width": width, "--turn": turn })}>
      {children}
    </div>
  );
}

/** A still life of {@link Placed} things, which scales with its width and says nothing to a screen reader. */
export function Picture({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.picture} aria-hidden="true">
      {children}
    </div>
  );
}

const SAMPLE_CARD = [
  [7, 22, 41, 53, 68],
  [12, 27, 33, 48, 61],
  [3, 18, null, 59, 74],
  [15, 30, 44, 46, 65],
  [9, 16, 38, 57, 71],
];

/** A daubed card and two balls. */
export function BingoPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[37, 35, 45]} turn={-6}>
        <BingoCard
          variant={BALLS_75}
          rows={SAMPLE_CARD}
          label="A bingo card"
          marked={new Set([7, 27, 46, 71, 53, 15])}
        />
      </Placed>
      <Placed at={[78, 21, 19]} turn={14}>
        <Ball variant={BALLS_75} number={46} />
      </Placed>
      <Placed at={[74, 46, 29]} turn={-8}>
        <Ball variant={BALLS_75} number={27} />
      </Placed>
    </Picture>
  );
}

/** A fanned hand. */
export function CardsPicture(): ReactElement {
  return (
    <Picture>
      {[35, 38, 41, 46, 51].map((number, place) => (
        <Placed key={number} at={[24 + 13 * place, 32 + 1.7 * (place - 2) ** 2, 28]} turn={11 * (place - 2)}>
          <PlayingCard card={ALL_CARDS[number]} />
        </Placed>
      ))}
    </Picture>
  );
}

/** The pig, with money in the air. */
export function HeadsPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[42, 40, 66]}>
        <Pig />
      </Placed>
      <Placed at={[38, 10, 13]} turn={-14}>
        <Coin cents={1} heads />
      </Placed>
      <Placed at={[80, 16, 27]} turn={16}>
        <Bill cents={500} heads />
      </Placed>
      <Placed at={[85, 53, 18]} turn={10}>
        <Coin cents={25} heads />
      </Placed>
    </Picture>
  );
}

/** A sack and its small change. */
export function BagPicture(): ReactElement {
  return (
    <Picture>
      <Placed at={[38, 35, 50]} turn={-4}>
        <Sack mark="$" />
      </Placed>
      <Placed at={[81, 31, 17]} turn={12}>
        <Coin cents={10} />
      </Placed>
      <Placed at={[67, 52, 21]} turn={-10}>
        <Coin cents={25} />
      </Placed>
      <Placed at={[86, 53, 17]} turn={8}>
        <Coin cents={1} />
      </Placed>
    </Picture>
  );
}
