import {
  editLayout,
  type KnownCards,
  type LayoutAction,
  type LayoutReading,
  layoutOf,
  type Place,
  type PlaceSizes,
  readLayout,
} from "@fairdraw/core/poker";
import { useState } from "react";

/** Cards that are laid out by picking and typing. */
export interface LayoutEditor extends LayoutReading {
  act: (action: LayoutAction) => void;
  /** Starts again with other cards. */
  show: (known: KnownCards) => void;
}

/** What a place is called. */
export function labelOf({ field, seat }: Place): string {
  return seat !== undefined ? `Player ${seat + 1}` : field === "board" ? "Board" : "Dead cards";
}

/** Holds a layout. `onEdit` hears each change that the user makes to the cards or the seats. */
export function useCardLayout(first: KnownCards, sizes: PlaceSizes, onEdit: () => void): LayoutEditor {
  const [layout, setLayout] = useState(() => layoutOf(first));
  function act(action: LayoutAction): void {
    const next = editLayout(layout, sizes, action);
    setLayout(next);
    if (next.typed !== layout.typed) onEdit();
  }
  return { ...readLayout(layout, sizes), act, show: (known) => setLayout(layoutOf(known)) };
}
