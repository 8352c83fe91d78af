import { Text } from "ink";
import type { ReactElement } from "react";

const CHARACTERS = "0123456789BINGO- ";

/** Five lines of a font, with a character of {@link CHARACTERS} in every five columns. */
const FONT = [
  "####  ##  #### #### #  # #### #### #### #### #### ###  ###  #  #  ###  ##           ",
  "#  #   #     #    # #  # #    #       # #  # #  # #  #  #   ## # #    #  #          ",
  "#  #   #  ####  ### #### #### ####   #  #### #### ###   #   # ## # ## #  #  ##      ",
  "#  #   #  #       #    #    # #  #  #   #  #    # #  #  #   #  # #  # #  #          ",
  "####  ### #### ####    # #### ####  #   #### #### ###  ###  #  #  ###  ##           ",
];

interface BigDigitsProps {
  /** Digits, the letters of BINGO, hyphens and spaces. */
  text: string;
  /** A `large` character takes 9 columns and 5 lines, and a `small` one 5 and 3. */
  size?: "small" | "large";
  color?: string;
}

/** Two dots of the font, one over the other, as one character. */
function halfBlock(upper: string, lower: string | undefined): string {
  return " ▀▄█"[(upper === "#" ? 1 : 0) + (lower === "#" ? 2 : 0)];
}

/** A ball or a score, large enough to read across a room. */
export function BigDigits({ text, size = "large", color }: BigDigitsProps): ReactElement {
  const starts = [...text].map((character) => 5 * CHARACTERS.indexOf(character));
  const dots = FONT.map((line) => starts.map((start) => line.slice(start, start + 4).padEnd(4)));
  const lines =
    size === "large"
      ? dots.map((line) => line.map((part) => part.replace(/./g, (dot) => (dot === "#" ? "██" : "  "))).join(" "))
      : [0, 2, 4].map((row) =>
          dots[row].join(" ").replace(/./g, (dot, column) => halfBlock(dot, dots[row + 1]?.join(" ")[column])),
        );
  return <Text color={color}>{lines.join("\n")}</Text>;
}
