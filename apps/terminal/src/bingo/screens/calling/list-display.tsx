import { range } from "@fairdraw/core/base";
import { type ShownCall, shownCalls } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { COLOURS, RULED } from "../../../components/theme.ts";
import { boardLines } from "../../text/calls.ts";
import { fitText, padToWidth } from "../../text/text-card.ts";
import { useCaller } from "../common/use-caller.ts";

/** With five lines of this, the longest clue can be read out. */
export const CALL_WIDTH = 48;
const BOARD = { width: 74, lines: 6, gap: 3 };
/** Room to say how many calls are left off the board. */
const NARROWEST = 12;
const MOST_SHOWN = BOARD.lines * Math.floor((BOARD.width + BOARD.gap) / (NARROWEST + BOARD.gap));

function useCalls(): ShownCall[] {
  const { view, variant, words } = useCaller();
  return shownCalls(view.game, variant, words.tell);
}

/** The latest call of a list, with its answer once that is revealed. */
export function ListCall({ showsCue }: { showsCue: boolean }): ReactElement {
  const [{ open, words }, calls] = [useCaller(), useCalls()];
  const { face, answer, isHidden, cue } = calls[calls.length - 1];
  // A question at the foot needs some of the lines.
  const fit = (text: string, lines: number): string =>
    fitText(printable(text), CALL_WIDTH, open ? 2 : lines).join("\n");
  const isCued = isHidden && showsCue && cue !== face.text;
  return (
    <Box flexDirection="column" alignItems="center">
      <Text dimColor>{words.say("call-number", { call: calls.length })}</Text>
      <Text bold color={COLOURS.accent}>
        {fit(face.text, 5)}
      </Text>
      {answer && (
        <Text bold color={COLOURS.good}>
          {fit(`→ ${answer.text}`, 2)}
        </Text>
      )}
      {isHidden && <Text dimColor={!isCued}>{isCued ? fit(`Play: ${cue}`, 4) : "→ ?"}</Text>}
    </Box>
  );
}

/** In place of a flashboard: the calls so far, the latest first. It has no place for those to come, and no hidden answer. */
export function CalledBoard(): ReactElement {
  const { words } = useCaller();
  const all = boardLines(useCalls()).reverse();
  const wanted = Math.max(NARROWEST, ...all.slice(0, MOST_SHOWN).map((line) => stringWidth(line))) + BOARD.gap;
  const across = Math.max(2, Math.floor((BOARD.width + BOARD.gap) / wanted));
  const [width, room] = [Math.floor((BOARD.width + BOARD.gap) / across) - BOARD.gap, across * BOARD.lines];
  const shown = all.length <= room ? all : [...all.slice(0, room - 1), `+${all.length - room + 1} more: h`];
  const lineOf = (line: number): string =>
    shown
      .filter((_, place) => place % BOARD.lines === line)
      .map((text) => padToWidth(fitText(text, width, 1)[0], width))
      .join(" ".repeat(BOARD.gap));
  return (
    <Box {...RULED} paddingX={2} height={BOARD.lines + 2} flexShrink={0}>
      <Text dimColor={all.length === 0}>
        {all.length === 0
          ? words.say("nothing-called-yet")
          : range(0, BOARD.lines - 1)
              .map(lineOf)
              .join("\n")}
      </Text>
    </Box>
  );
}
