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
  /** Digits, the letters of BINGO, hyphens and spaces. Any other text is only made bold. */
  text: string;
  /** A `large` character takes 9 columns and 5 lines, and a `small` one 5 and 3. */
  size?: "small" | "large";
  color?: string;
}

/** Two lines of dots as one line of half blocks. */
function halfBlocks(upper: string, lower: string): string {
  return lower.replace(/./g, (dot, column) => " ▀▄█"[(upper[column] === "#" ? 1 : 0) + (dot === "#" ? 2 : 0)]);
}

/** A ball or a score, large enough to read across a room. */
export function BigDigits({ text, size = "large", color }: BigDigitsProps): ReactElement {
  const starts = [...text].map((character) => 5 * CHARACTERS.indexOf(character));
  if (starts.some((start) => start < 0))
    return (
      <Text bold color={color}>
        {text}
      </Text>
    );
  const drawLine = (line: string, dotWidth: number): string =>
    starts.map((start) => line.slice(start, start + 4).replace(/./g, (dot) => dot.repeat(dotWidth))).join(" ");
  const lines =
    size === "large"
      ? FONT.map((line) => drawLine(line, 2).replaceAll("#", "█"))
      : [0, 2, 4].map((row) => halfBlocks(drawLine(FONT[row - 1] ?? "", 1), drawLine(FONT[row], 1)));
  return <Text color={color}>{lines.join("\n")}</Text>;
}
