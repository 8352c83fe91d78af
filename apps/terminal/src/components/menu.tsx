import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { placeAfter } from "../keyboard/keyboard.ts";
import { useKeys } from "../keyboard/use-keys.tsx";
import { COLOURS } from "./theme.ts";

/** As they lie on a keyboard. */
const DIGITS = [..."1234567890"];

/** One line of a menu. */
export interface MenuItem {
  title: string;
  summary?: string;
}

interface MenuProps<Item extends MenuItem> {
  items: readonly Item[];
  /** The place of the item that is marked at first. */
  initial?: number;
  /** How many items show at once. A longer list scrolls. */
  height?: number;
  /** `false` where numbers in front would be taken for those of the items. */
  numbered?: boolean;
  onChoose: (item: Item, index: number) => void;
  /** Hears which item the arrows have moved to. */
  onMark?: (index: number) => void;
  /** Makes the menu a prompt, which silences the screen's keys and closes on Esc. */
  onCancel?: () => void;
}

/** A list to choose from, by arrows and Enter or, in a short list, by number. */
export function Menu<Item extends MenuItem>(props: MenuProps<Item>): ReactElement {
  const { items, initial = 0, height = items.length, numbered = true, onChoose, onMark, onCancel } = props;
  const [place, setPlace] = useState(initial);
  const marked = Math.max(0, Math.min(place, items.length - 1));
  const digits = numbered && items.length <= DIGITS.length ? DIGITS.slice(0, items.length) : [];
  const choose = (index: number): void => onChoose(items[index], index);
  const move = (key: string): void => {
    const next = placeAfter(key, marked, items.length);
    setPlace(next);
    onMark?.(next);
  };
  useKeys(
    [
      { keys: ["up", "down"], shown: "↑↓", label: "move", when: items.length > 1, run: move },
      { keys: ["enter"], label: "choose", when: items.length > 0, run: () => choose(marked) },
      {
        keys: digits,
        shown: `1-${digits.at(-1)}`,
        help: "Choose by number",
        when: digits.length > 0,
        run: (digit) => choose(digits.indexOf(digit)),
      },
      { keys: ["escape"], label: "back", when: onCancel !== undefined, run: () => onCancel?.() },
    ],
    { level: onCancel ? "prompt" : "screen" },
  );

  const first = Math.max(0, Math.min(marked - Math.floor(height / 2), items.length - height));
  const width = Math.max(...items.map(({ title }) => title.length));
  return (
    <Box flexDirection="column">
      {items.slice(first, first + height).map(({ title, summary }, row) => {
        const isMarked = first + row === marked;
        return (
          <Text key={String(first + row)} wrap="truncate">
            <Text bold={isMarked} color={isMarked ? COLOURS.accent : undefined}>
              {isMarked ? "›" : " "} {digits.length > 0 && `${digits[first + row]}  `}
              {summary ? title.padEnd(width) : title}
            </Text>
            {summary && <Text dimColor={!isMarked}>{`   ${summary}`}</Text>}
          </Text>
        );
      })}
      {height < items.length && <Text dimColor>{`  ${marked + 1} of ${items.length}`}</Text>}
    </Box>
  );
}
