import type { Panel } from "@fairdraw/core/bingo/caller";
import type { CardCheck, ShownVerdict } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BigDigits } from "../../../components/big-digits.tsx";
import { COLOURS, SCREEN_WIDTH } from "../../../components/theme.ts";
import { namesInLine } from "../../text/calls.ts";
import { cardLegend, marksOf } from "../../text/pictures.ts";
import { fitText } from "../../text/text-card.ts";
import { describePassedOver, describeStage } from "../../text/wording.ts";
import { BingoCard, PatternPicture } from "../common/pictures.tsx";
import { type CallerHandle, useCaller } from "../common/use-caller.ts";
import { hidesName } from "../live/hidden-names.ts";
import { PhoneClaims } from "../live/phone-claims.tsx";
import { ballColour, Flashboard, isTall } from "./flashboard.tsx";
import { CALL_WIDTH, CalledBoard, ListCall } from "./list-display.tsx";

const CALLS_BEFORE = 5;
const BESIDE_THE_BOARD = { flexDirection: "column", alignItems: "center", width: 31 } as const;
const ABOUT_A_CHECK: readonly (Panel | null)[] = [null, "accept", "name", "other-claims", "end"];
const TONES = { good: ["✓", COLOURS.good], open: ["!", COLOURS.accent], bad: ["✗", COLOURS.bad] };

function Ball({ showsCue }: { showsCue: boolean }): ReactElement {
  const { view, variant, words, footnote } = useCaller();
  const [{ game, stage, settings }, { say }] = [view, words];
  const [latest, noun] = [game.calls.at(-1), variant.itemNoun];
  return (
    <Box flexGrow={1} alignItems="center" columnGap={2}>
      <Box width={variant.showsText ? CALL_WIDTH : 40} justifyContent="center" flexShrink={0}>
        {latest === undefined ? (
          <Box flexDirection="column" alignItems="center">
            <Text bold>
              {settings.cage
                ? `${say("eyes-down-now")} ${variant.showsText ? "Space takes the first call" : "Type the first ball"}.`
                : `${say("eyes-down-now")} Space calls a ${noun}.`}
            </Text>
            {game.can.word && footnote && <Text dimColor>w shows the seal, for a lucky word.</Text>}
          </Box>
        ) : variant.showsText ? (
          <ListCall showsCue={showsCue} />
        ) : (
          <BigDigits text={variant.nameOf(latest)} color={ballColour(latest, variant)} />
        )}
      </Box>
      <PatternPicture pattern={stage.pattern} />
      <Box flexDirection="column">
        <Text dimColor>{say("ways-to-win", { count: stage.pattern.shapes.length })}</Text>
        <Text dimColor>{say("items-left", { items: say("count-of-items", { noun, count: game.ballsLeft }) })}</Text>
        <Text dimColor>{describePassedOver(game, words)}</Text>
      </Box>
    </Box>
  );
}

function Headline({ verdict: { check, headline, tone } }: { verdict: ShownVerdict }): ReactElement {
  const [sign, color] = TONES[tone];
  const caller = useCaller();
  const isNamed = check.type === "card" && !hidesName(caller, check.card.id);
  const holder = isNamed && check.holder ? ` · ${printable(check.holder)}` : "";
  return (
    <Text bold color={color} wrap="truncate">
      {`${sign} ${caller.words.tell(headline)}${holder}`}
    </Text>
  );
}

/** A card of texts needs the whole display: 14 of its 17 lines. */
function CheckedTexts({ verdict, check }: { verdict: ShownVerdict; check: CardCheck }): ReactElement {
  const { view, variant, words } = useCaller();
  return (
    <>
      <Box justifyContent="space-between" columnGap={2}>
        <Headline verdict={verdict} />
        <Text
          dimColor
          wrap="truncate-start"
        >{`${printable(words.titleOf(view.stage.pattern))}  ${cardLegend(check, words)}`}</Text>
      </Box>
      <Text>{fitText(words.tell(verdict.reason), SCREEN_WIDTH - 2, 2).join("\n")}</Text>
      <Box flexGrow={1} justifyContent="center" alignItems="center">
        <BingoCard
          variant={variant}
          rows={check.card.rows}
          height={14}
          words={words}
          {...marksOf(check.card, check, view.game.calls)}
        />
      </Box>
    </>
  );
}

function Checked({ verdict }: { verdict: ShownVerdict }): ReactElement {
  const { view, variant, words } = useCaller();
  const { check, reason } = verdict;
  const detail = (
    <Text dimColor wrap="truncate">
      {check.type === "card"
        ? cardLegend(check, words)
        : words.say("read-back-as", {
            numbers: variant.showsText ? namesInLine(check.numbers, variant) : check.numbers.join(" "),
          })}
    </Text>
  );
  // A card that is low and wide leaves room under it but little beside it.
  const isWide = check.type === "card" && variant.grid.columns > variant.grid.rows;
  return (
    <Box flexGrow={1} alignItems="center" columnGap={2}>
      {check.type === "card" && (
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <BingoCard
            variant={variant}
            rows={check.card.rows}
            words={words}
            {...marksOf(check.card, check, view.game.calls)}
          />
          {isWide && detail}
        </Box>
      )}
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Headline verdict={verdict} />
        <Text>
          {variant.showsText ? fitText(words.tell(reason), SCREEN_WIDTH - 2, 5).join("\n") : words.tell(reason)}
        </Text>
        {!isWide && detail}
      </Box>
    </Box>
  );
}

/** The board, with the last calls above it or, if it is tall, beside it. */
function BoardOfBalls(): ReactElement {
  const { view, variant, words } = useCaller();
  const { game } = view;
  const [latest, ...before] = game.calls
    .slice(-1 - CALLS_BEFORE)
    .reverse()
    .map(variant.nameOf);
  const isBeside = isTall(variant);
  return (
    <Box flexDirection={isBeside ? "row" : "column"} columnGap={2} flexShrink={0}>
      <Box justifyContent="center" {...(isBeside ? BESIDE_THE_BOARD : { height: 1, columnGap: 3 })}>
        {latest && (
          <Text bold>
            {words.say("label-and-text", {
              label: words.say("call-number", { call: game.calls.length }),
              text: latest,
            })}
          </Text>
        )}
        {before.length > 0 && <Text>{words.say("calls-before-it", { calls: before.join("  ") })}</Text>}
      </Box>
      <Flashboard variant={variant} called={game.calls} words={words} />
    </Box>
  );
}

/** Whether auto-call is running; the empty text until it has been used. */
function describeAuto({ auto, pace, view }: CallerHandle): string {
  if (auto === "off" || view.settings.cage) return "";
  return auto === "on" ? `Auto-call every ${pace} s` : `Auto-call paused (${pace} s)`;
}

/** What the room looks at: the pattern and prize, the ball or a checked card, the last calls and the board. */
export function GameDisplay({ showsCue }: { showsCue: boolean }): ReactElement {
  const caller = useCaller();
  const { view, variant, verdict, open, phoneClaims, words } = caller;
  const { stage, settings } = view;
  // Under any other question the last card would take its lines, or pass for the next claim's.
  const mayShowCheck = ABOUT_A_CHECK.includes(open);
  const hasRoomForBoard = open !== "award" || !isTall(variant);
  // A check that waits for the host comes first, and any other gives way to the true claims of phones.
  const isAboutCheck = mayShowCheck && (phoneClaims.length === 0 || Boolean(verdict?.offer));
  const ballOrClaims = phoneClaims.length > 0 ? <PhoneClaims /> : <Ball showsCue={showsCue} />;
  if (isAboutCheck && variant.showsText && verdict?.check.type === "card") {
    return <CheckedTexts verdict={verdict} check={verdict.check} />;
  }
  return (
    <>
      <Box justifyContent="space-between" columnGap={2}>
        <Text bold wrap="truncate-middle">
          {describeStage(stage, settings.currency, words.locale, words)}
        </Text>
        <Box flexShrink={0}>
          <Text color={COLOURS.accent}>{describeAuto(caller)}</Text>
        </Box>
      </Box>
      {verdict && isAboutCheck ? <Checked verdict={verdict} /> : ballOrClaims}
      {variant.showsText ? <CalledBoard /> : hasRoomForBoard && <BoardOfBalls />}
    </>
  );
}
