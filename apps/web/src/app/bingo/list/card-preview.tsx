import { attempt, range } from "@fairdraw/core/base";
import { CardSet } from "@fairdraw/core/bingo/cards";
import { type ListDraft, readList, rowsOfList } from "@fairdraw/core/bingo/evening";
import {
  type BingoRows,
  distinctItems,
  LIST_SIZES,
  squaresToFill,
  type Variant,
  variantOf,
} from "@fairdraw/core/bingo/variants";
import { type ReactElement, useMemo } from "react";
import { BingoCard } from "@/drawings/bingo-card.tsx";
import { Button } from "@/ui/button.tsx";
import { Checkbox } from "@/ui/field.tsx";
import { Row } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./list.module.css";
import { useList } from "./use-list.ts";

interface Shown {
  variant: Variant;
  rows: BingoRows;
  footer: string;
}

function firstCard(list: ListDraft, set: string): Shown {
  const cards = new CardSet(set, { list: readList(list) });
  const { id, rows } = cards.card(1);
  return { variant: cards.variant, rows, footer: `${cards.variant.heading} ${id}` };
}

/** What there is so far, on a card that is still to be filled. */
function unfinishedCard(list: ListDraft): Shown {
  const { size, free, hideCaptions } = list;
  const read = attempt(() => distinctItems(rowsOfList(list)));
  const [items, count] = [read.ok ? read.value : [], squaresToFill(list)];
  const squares: BingoRows[number] = range(1, count);
  if (free) squares.splice(count / 2, 0, null);
  return {
    variant: {
      ...variantOf({ excerpt: { size, free, count, fingerprint: "", texts: {} } }),
      faceOf(item) {
        const { text = "", picture } = items.at(item - 1) ?? {};
        return { text, picture, hidesText: Boolean(picture) && hideCaptions };
      },
    },
    rows: range(0, size - 1).map((row) => squares.slice(row * size, (row + 1) * size)),
    footer: "Not a card yet",
  };
}

/** The grid, and the first card that the list would give on it. */
export function CardPreview(): ReactElement {
  const { set } = useEvening().stock;
  const { list, change } = useList();
  const shown = useMemo(() => {
    const first = attempt(() => firstCard(list, set));
    return first.ok ? first.value : unfinishedCard(list);
  }, [list, set]);
  return (
    <div className={styles.preview}>
      <Row className={styles.sizes} role="group" aria-label="Grid">
        {LIST_SIZES.map((size) => (
          <Button key={size} repeats aria-pressed={size === list.size} onClick={() => change({ size })}>
            {size}×{size}
          </Button>
        ))}
        {list.size % 2 === 1 && (
          <Checkbox label="Free centre" value={list.free} onChange={(free) => change({ free })} />
        )}
      </Row>
      <BingoCard label="Preview of a card" {...shown} />
    </div>
  );
}
