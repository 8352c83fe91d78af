import { sum } from "@fairdraw/core/base";
import { BAG_COINS, type CoinCounts } from "@fairdraw/core/money";
import {
  actOnSheet,
  OUTCOME_MARKS,
  OUTCOMES,
  type PupilAction,
  pupilView,
  questionOf,
  SHEET_LENGTH,
  type Sheet,
  sheetAfter,
  startSheet,
} from "@fairdraw/core/money/challenges";
import { countOf, say } from "@fairdraw/core/words";
import { Box, Text, useApp } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import { type KeyBinding, placeAfter } from "../keyboard/keyboard.ts";

const KEY_TO_MARKS = OUTCOMES.map(
  (outcome) => `${OUTCOME_MARKS[outcome]} ${say({ code: "challenge-outcome", outcome })}`,
);
const MOST_DRAWN = 8;

/** A row for each kind of coin. Its total is for the pupil to work out. */
function Tray({ coins, marked }: { coins: CoinCounts; marked: number | null }): ReactElement {
  return (
    <Box borderStyle="round" borderColor={COLOURS.frame} flexDirection="column" paddingX={1} paddingY={1}>
      {BAG_COINS.map(({ plural, cents }, coin) => (
        <Box key={plural} justifyContent="space-between">
          <Text>
            <Text bold={coin === marked} color={coin === marked ? COLOURS.accent : undefined}>
              {`${coin === marked ? "›" : " "} ${coin + 1}  ${`${plural}, ${cents}¢`.padEnd(16)}`}
            </Text>
            <Text bold color={cents === 1 ? "red" : undefined}>
              {`(${cents}¢) `.repeat(Math.min(coins[coin], MOST_DRAWN)) + (coins[coin] > MOST_DRAWN ? "…" : "")}
            </Text>
          </Text>
          <Text dimColor={coins[coin] === 0}>{coins[coin]}</Text>
        </Box>
      ))}
    </Box>
  );
}

interface PupilScreenProps {
  sheet: Sheet;
  /** Starts the sheet that comes after this one. */
  onGoOn: (sheet: Sheet) => void;
  onBack: () => void;
}

/** One sheet of challenges, from the first to the score. */
export function PupilScreen({ sheet, onGoOn, onBack }: PupilScreenProps): ReactElement {
  const { exit } = useApp();
  const [progress, setProgress] = useState(() => startSheet(sheet));
  const [marked, setMarked] = useState(0);
  const [asking, setAsking] = useState<{ question: string; onYes: () => void } | null>(null);
  const { challenge, outcome, outcomes, news, canShow } = pupilView(progress);
  const isOpen = challenge !== null && outcome === null;
  const isUnderWay = challenge !== null && outcomes[0] !== null;
  const next = sheetAfter(sheet);
  const act = (action: PupilAction) => (): void => setProgress(actOnSheet(progress, action));
  const ask = (verb: string, onYes: () => void) => (): void =>
    setAsking({ question: `${verb}, and lose your place?`, onYes });
  const addByNumber = (digit: string): void => {
    setMarked(Number(digit) - 1);
    act({ type: "add", coin: Number(digit) - 1 })();
  };
  const move = (key: string): void => setMarked(placeAfter(key, marked, BAG_COINS.length));

  const whileOpen: KeyBinding[] = [
    { keys: [..."1234"], shown: "1-4", label: "add a coin", run: addByNumber },
    { keys: ["up", "down"], shown: "↑↓", label: "coin", help: "Mark a kind of coin", run: move },
    { keys: ["right", "+"], shown: "→", label: "add", help: "Add one", run: act({ type: "add", coin: marked }) },
    { keys: ["left", "backspace", "-"], shown: "←", label: "take back", run: act({ type: "take", coin: marked }) },
    { keys: ["enter"], label: "check", run: act({ type: "check" }) },
    { keys: ["c"], label: "clear", when: sum(progress.coins) > 0, run: act({ type: "clear" }) },
    { keys: ["s"], label: "show the answer", when: canShow, run: act({ type: "show" }) },
  ];
  const keys: KeyBinding[] = [
    ...(isOpen ? whileOpen : []),
    { keys: ["enter"], label: "next", when: outcome !== null, run: act({ type: "next" }) },
    { keys: ["n"], label: "next level", when: !challenge && next !== null, run: () => next && onGoOn(next) },
    { keys: ["r"], label: "start again", when: !challenge, run: () => setProgress(startSheet(sheet)) },
    { keys: ["q"], when: isUnderWay, run: ask("Quit", () => exit()) },
  ];

  const isRight = outcome !== null && outcome !== "shown";
  return (
    <Screen
      title={say({ code: "challenge-level", level: sheet.level })}
      status={challenge ? `${challenge.number} of ${SHEET_LENGTH}` : "Finished"}
      about={`${say({ code: "challenge-rule", level: sheet.level })} Marks: ${KEY_TO_MARKS.join(", ")}.`}
      keys={keys}
      seed={sheet.seed}
      onBack={isUnderWay ? ask("Leave", onBack) : onBack}
      bottom={asking && <Confirm {...asking} onNo={() => setAsking(null)} />}
      spaced
    >
      <Text color={COLOURS.accent}>{outcomes.map((past) => (past ? OUTCOME_MARKS[past] : "·")).join(" ")}</Text>
      {challenge && (
        <Box flexDirection="column">
          <Text bold>{say(questionOf(challenge))}</Text>
          <Tray coins={progress.coins} marked={isOpen ? marked : null} />
          <Text dimColor>{`  ${countOf(sum(progress.coins), "coin")}`}</Text>
        </Box>
      )}
      <Text bold={!challenge} color={isRight ? COLOURS.good : undefined}>
        {news.map(say).join("\n")}
      </Text>
      {!challenge && <Text dimColor>{KEY_TO_MARKS.join("   ")}</Text>}
    </Screen>
  );
}
