import type { LessonView } from "@fairdraw/core/count-heads";
import { answerLabel, countOf, formatChance } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import stringWidth from "string-width";
import { COLOURS } from "../components/theme.ts";
import { PLAYER_COLOURS } from "./scoreboard.tsx";

const WIDTH = 78;
const WIDEST_LABEL = 25;
const FIGURE_WIDTH = 8;
const EIGHTHS = " ▏▎▍▌▋▊▉";

function bar(share: number, width: number): string {
  const eighths = Math.round(8 * width * share);
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths % 8]).slice(0, width).padEnd(width);
}

/** Both teams' names, with the games that each has won. */
export function TeamsLine({ view: { teams, wins, isVoting } }: { view: LessonView }): ReactElement {
  return (
    <Box justifyContent="space-between" columnGap={2}>
      {(["user", "computer"] as const).map((side) => (
        <Box key={side}>
          <Text bold color={PLAYER_COLOURS[side]} wrap="truncate">
            {teams[side]}
          </Text>
          <Box flexShrink={0}>{!isVoting && <Text>: {countOf(wins[side], "win")}</Text>}</Box>
        </Box>
      ))}
    </Box>
  );
}

/**
 * The votes, the games and the exact chances as three sets of bars on one scale. While the class votes, only the first.
 * @param props.place The answer whose votes are being typed.
 */
export function LessonChart({ view, place }: { view: LessonView; place: number }): ReactElement {
  const { rows, scale, isVoting } = view;
  const labels = rows.map(({ answer }) => answerLabel(answer));
  const labelWidth = 2 + Math.min(WIDEST_LABEL, Math.max(...labels.map((label) => stringWidth(label))));
  const columnWidth = Math.floor((WIDTH - labelWidth) / (isVoting ? 1 : 3));
  const cell = (figure: string, share: number, color?: string): ReactNode => (
    <>
      {`${figure.padStart(FIGURE_WIDTH - 1)} `}
      <Text color={color}>{bar(share / scale, columnWidth - FIGURE_WIDTH)}</Text>
    </>
  );
  const headings = [countOf(view.votes, "vote"), ...(isVoting ? [] : [countOf(view.played, "game"), "Exact chance"])];
  return (
    <Box flexDirection="column" rowGap={rows.length <= 3 ? 1 : 0}>
      <Box paddingLeft={labelWidth}>
        <Text bold>{headings.map((heading) => `  ${heading}`.padEnd(columnWidth)).join("")}</Text>
      </Box>
      {[...rows.entries()].map(([at, row]) => {
        const isMarked = isVoting ? at === place : row.isLatest;
        return (
          <Box key={labels[at]}>
            <Box width={labelWidth} flexShrink={0}>
              <Text bold={isMarked} wrap="truncate">{`${isMarked ? "›" : " "} ${labels[at]}`}</Text>
            </Box>
            <Text>
              {cell(
                isVoting ? `[${String(row.votes).padStart(3)}]` : formatChance(row.voteShare),
                row.voteShare,
                "magentaBright",
              )}
              {!isVoting && cell(formatChance(row.gameShare), row.gameShare, COLOURS.accent)}
              {!isVoting && cell(formatChance(row.chance), row.chance)}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}
