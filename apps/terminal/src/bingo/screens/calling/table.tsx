import { formatBall } from "@fairdraw/core/bingo/cards";
import { type Check, describeCheck, type EveningView } from "@fairdraw/core/bingo/evening";
import { countOf } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BigDigits } from "../../../components/big-digits.tsx";
import { BingoCard } from "../../../components/bingo-card.tsx";
import { ballColour, Flashboard } from "../../../components/flashboard.tsx";
import { COLOURS } from "../../../components/theme.ts";
import { cardLegend, winningNumbers } from "../../pictures.ts";
import { describePassedOver, describeStage } from "../../wording.ts";
import { PatternPicture } from "../pattern-picture.tsx";
import type { Desk, Prompt } from "./use-desk.ts";

const CALLS_BEFORE = 5;
const ABOUT_A_CHECK: readonly Prompt[] = ["name", "other-claims", "end"];

function Ball({ view: { game, stage, settings } }: { view: EveningView }): ReactElement {
  const latest = game.calls.at(-1);
  return (
    <Box flexGrow={1} alignItems="center" columnGap={2}>
      <Box width={40} justifyContent="center" flexShrink={0}>
        {latest === undefined ? (
          <Text bold>{settings.cage ? "Eyes down! Type the first ball." : "Eyes down! Space calls a ball."}</Text>
        ) : (
          <BigDigits text={formatBall(latest, settings.balls)} color={ballColour(latest, settings.balls)} />
        )}
      </Box>
      <PatternPicture pattern={stage.pattern} />
      <Box flexDirection="column">
        <Text dimColor>{`${countOf(stage.pattern.shapes.length, "way")} to win`}</Text>
        <Text dimColor>{`${countOf(game.ballsLeft, "ball")} left`}</Text>
        <Text dimColor>{describePassedOver(game)}</Text>
      </Box>
    </Box>
  );
}

function headline(check: Check): { text: string; color: string } {
  const [good, bad] = [COLOURS.good, COLOURS.bad];
  if (check.type === "read-back") {
    return check.notCalled.length > 0
      ? { text: "✗ Not a win", color: bad }
      : { text: "Does it make the pattern?", color: COLOURS.accent };
  }
  if (check.verdict === "win") return { text: "✓ BINGO!", color: good };
  if (check.verdict === "already-won") return { text: "Already counted", color: COLOURS.accent };
  return check.verdict === "not-in-play"
    ? { text: "! Warning", color: COLOURS.accent }
    : { text: "✗ Not a win", color: bad };
}

function Checked({ check, view: { game, settings } }: { check: Check; view: EveningView }): ReactElement {
  const { text, color } = headline(check);
  const detail = (
    <Text dimColor wrap="truncate">
      {check.type === "card" ? cardLegend(check) : `Read back: ${check.numbers.join(" ")}`}
    </Text>
  );
  // A ticket is low and wide, which leaves room under it but little beside it.
  const isTicket = check.type === "card" && settings.balls === 90;
  return (
    <Box flexGrow={1} alignItems="center" columnGap={2}>
      {check.type === "card" && (
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <BingoCard
            rows={check.card.rows}
            called={game.calls}
            lit={winningNumbers(check.card, check)}
            missing={check.missing}
          />
          {isTicket && detail}
        </Box>
      )}
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Text bold color={color}>
          {text}
        </Text>
        <Text>{describeCheck(check, settings.balls)}</Text>
        {!isTicket && detail}
      </Box>
    </Box>
  );
}

function LastCalls({ view: { game, settings } }: { view: EveningView }): ReactElement {
  const [latest, ...before] = game.calls
    .slice(-1 - CALLS_BEFORE)
    .reverse()
    .map((ball) => formatBall(ball, settings.balls));
  return (
    <Box justifyContent="center" height={1} columnGap={3}>
      {latest && <Text bold>{`Call ${game.calls.length}: ${latest}`}</Text>}
      {before.length > 0 && <Text>{`Before it: ${before.join("  ")}`}</Text>}
    </Box>
  );
}

/** Whether auto-call is running; the empty text until it has been used. */
export function describeAuto({ auto, pace, view }: Desk): string {
  if (auto === "off" || view.settings.cage) return "";
  return auto === "on" ? `Auto-call every ${pace} s` : `Auto-call paused (${pace} s)`;
}

/** What the room looks at: the pattern and prize, the ball or a checked card, the last calls and the flashboard. */
export function Table({ desk }: { desk: Desk }): ReactElement {
  const { view, opened, showsCheck } = desk;
  const { game, stage, settings } = view;
  // Under any other question the last card would take its lines, or pass for the next claim's.
  const isAboutCheck = opened.prompt === undefined || ABOUT_A_CHECK.includes(opened.prompt);
  return (
    <>
      <Box justifyContent="space-between" columnGap={2}>
        <Text bold wrap="truncate-middle">
          {describeStage(stage.pattern.title, stage.prize, settings.currency)}
        </Text>
        <Box flexShrink={0}>
          <Text color={COLOURS.accent}>{describeAuto(desk)}</Text>
        </Box>
      </Box>
      {game.check && showsCheck && isAboutCheck ? <Checked check={game.check} view={view} /> : <Ball view={view} />}
      <LastCalls view={view} />
      <Flashboard balls={settings.balls} called={game.calls} />
    </>
  );
}
