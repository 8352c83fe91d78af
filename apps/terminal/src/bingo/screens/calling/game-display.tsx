import type { Panel } from "@fairdraw/core/bingo/caller";
import type { ShownVerdict } from "@fairdraw/core/bingo/evening";
import { countOf, printable, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BigDigits } from "../../../components/big-digits.tsx";
import { COLOURS } from "../../../components/theme.ts";
import { cardLegend, marksOf } from "../../text/pictures.ts";
import { describePassedOver, describeStage } from "../../text/wording.ts";
import { BingoCard, PatternPicture } from "../common/pictures.tsx";
import { type CallerHandle, useCaller } from "../common/use-caller.ts";
import { ballColour, Flashboard } from "./flashboard.tsx";

const CALLS_BEFORE = 5;
const ABOUT_A_CHECK: readonly (Panel | null)[] = [null, "accept", "name", "other-claims", "end"];
const TONES = { good: ["✓", COLOURS.good], open: ["!", COLOURS.accent], bad: ["✗", COLOURS.bad] };

function Ball(): ReactElement {
  const { view, variant } = useCaller();
  const { game, stage, settings } = view;
  const latest = game.calls.at(-1);
  return (
    <Box flexGrow={1} alignItems="center" columnGap={2}>
      <Box width={40} justifyContent="center" flexShrink={0}>
        {latest === undefined ? (
          <Box flexDirection="column" alignItems="center">
            <Text bold>{settings.cage ? "Eyes down! Type the first ball." : "Eyes down! Space calls a ball."}</Text>
            {game.can.word && <Text dimColor>w shows the seal, for a lucky word.</Text>}
          </Box>
        ) : (
          <BigDigits text={variant.nameOf(latest)} color={ballColour(latest, variant)} />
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

function Checked({ verdict: { check, headline, reason, tone } }: { verdict: ShownVerdict }): ReactElement {
  const { view, variant } = useCaller();
  const [sign, color] = TONES[tone];
  const holder = check.type === "card" && check.holder ? ` · ${printable(check.holder)}` : "";
  const detail = (
    <Text dimColor wrap="truncate">
      {check.type === "card" ? cardLegend(check) : `Read back: ${check.numbers.join(" ")}`}
    </Text>
  );
  // A card that is low and wide leaves room under it but little beside it.
  const isWide = check.type === "card" && variant.grid.columns > variant.grid.rows;
  return (
    <Box flexGrow={1} alignItems="center" columnGap={2}>
      {check.type === "card" && (
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <BingoCard variant={variant} rows={check.card.rows} {...marksOf(check.card, check, view.game.calls)} />
          {isWide && detail}
        </Box>
      )}
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Text bold color={color} wrap="truncate">
          {`${sign} ${say(headline)}${holder}`}
        </Text>
        <Text>{say(reason)}</Text>
        {!isWide && detail}
      </Box>
    </Box>
  );
}

function LastCalls(): ReactElement {
  const { view, variant } = useCaller();
  const { game } = view;
  const [latest, ...before] = game.calls
    .slice(-1 - CALLS_BEFORE)
    .reverse()
    .map(variant.nameOf);
  return (
    <Box justifyContent="center" height={1} columnGap={3}>
      {latest && <Text bold>{`Call ${game.calls.length}: ${latest}`}</Text>}
      {before.length > 0 && <Text>{`Before it: ${before.join("  ")}`}</Text>}
    </Box>
  );
}

/** Whether auto-call is running; the empty text until it has been used. */
function describeAuto({ auto, pace, view }: CallerHandle): string {
  if (auto === "off" || view.settings.cage) return "";
  return auto === "on" ? `Auto-call every ${pace} s` : `Auto-call paused (${pace} s)`;
}

/** What the room looks at: the pattern and prize, the ball or a checked card, the last calls and the flashboard. */
export function GameDisplay(): ReactElement {
  const caller = useCaller();
  const { view, variant, verdict, open } = caller;
  const { game, stage, settings } = view;
  // Under any other question the last card would take its lines, or pass for the next claim's.
  const isAboutCheck = ABOUT_A_CHECK.includes(open);
  return (
    <>
      <Box justifyContent="space-between" columnGap={2}>
        <Text bold wrap="truncate-middle">
          {describeStage(stage, settings.currency)}
        </Text>
        <Box flexShrink={0}>
          <Text color={COLOURS.accent}>{describeAuto(caller)}</Text>
        </Box>
      </Box>
      {verdict && isAboutCheck ? <Checked verdict={verdict} /> : <Ball />}
      <LastCalls />
      <Flashboard variant={variant} called={game.calls} />
    </>
  );
}
