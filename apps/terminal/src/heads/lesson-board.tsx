import { type CountHeadsLesson, LESSON_BATCHES, LESSON_QUESTIONS } from "@fairdraw/core/count-heads";
import { countOf, formatCount, listInWords, QUESTION_NAMES, say } from "@fairdraw/core/words";
import { Box, Text, useApp } from "ink";
import { type ReactElement, useContext, useEffect, useState, useSyncExternalStore } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Notice, useMessages } from "../components/notice.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";
import { type KeyBinding, placeAfter } from "../keyboard/keyboard.ts";
import { PlaybackScreen } from "./game-screen.tsx";
import { LessonChart, TeamsLine } from "./lesson-chart.tsx";

/** The lesson in short. */
export const ABOUT_LESSON =
  "Two teams take turns to empty a piggy bank, and more heads wins. The class votes on what will happen. " +
  "Then the games build up a chart, beside the exact chances.";

const BEAT_MS = 90;
/** A game, ten, a hundred and a thousand. The digits are for votes. */
const BATCH_KEYS = ["g", "t", "h", "k"];

/** A lesson under way: the votes, the chart, or the game that is being watched. */
export function LessonBoard({ lesson, onSetUp }: { lesson: CountHeadsLesson; onSetUp: () => void }): ReactElement {
  const view = useSyncExternalStore(lesson.subscribe, lesson.snapshot);
  /** The answer that is being counted, and whether a digit adds to its count or starts it again. */
  const [{ place, isTyping }, setCursor] = useState({ place: 0, isTyping: false });
  const [asking, setAsking] = useState<{ question: string; onYes: () => void } | null>(null);
  const [session, { exit }] = [useContext(SessionContext), useApp()];
  const { message, tryTo } = useMessages();
  const { isVoting, rows, question, watched, waiting, news, reading, seed } = view;
  const { dispatch } = lesson;
  useEffect(() => {
    const timer = view.waiting > 0 ? setTimeout(dispatch, BEAT_MS, { type: "beat" }) : undefined;
    return () => clearTimeout(timer);
  }, [view, dispatch]);

  const askIfAnyIsLost = (question: string, onYes: () => void) => (): void => {
    dispatch({ type: "leave" });
    const { votes, played } = lesson.snapshot();
    if (votes + played > 0) setAsking({ question, onYes });
    else onYes();
  };
  const quit = askIfAnyIsLost("Quit?", () => exit());

  if (watched) {
    const leave = (): void => dispatch({ type: "leave" });
    const after = [{ keys: ["c"], label: "chart", help: "See the chart, with this game in it", run: leave }];
    return (
      <SessionContext value={{ ...session, quit }}>
        <PlaybackScreen playback={watched} seed={seed} about={ABOUT_LESSON} after={after} onBack={leave} />
      </SessionContext>
    );
  }

  const moveTo = (next: number, typing = false): void => tryTo(() => setCursor({ place: next, isTyping: typing }));
  const ask = (next: typeof question): void => {
    dispatch({ type: "ask", question: next });
    setAsking(null);
    moveTo(0);
  };
  const type = (key: string): void => {
    const held = rows[place].typed;
    const typed = key === "backspace" ? held.slice(0, -1) : (isTyping ? held : "") + key;
    moveTo(place, true);
    tryTo(() => dispatch({ type: "vote", votes: rows.map((row, at) => (at === place ? typed : row.typed)) }));
  };
  const step = (key: string): void => {
    dispatch({ type: "step", place, by: key === "left" || key === "-" ? -1 : 1 });
    moveTo(place);
  };
  const votingKeys: KeyBinding[] = [
    {
      keys: [..."0123456789", "backspace"],
      shown: "0-9 ←→",
      label: "votes",
      help: "Type a count of hands, or step it",
      run: type,
    },
    { keys: ["left", "right", "-", "+", " "], run: step },
    {
      keys: ["up", "down", "enter"],
      shown: "↑↓",
      label: "answer",
      help: "Go to another answer; Enter goes to the next",
      run: (key) => moveTo(placeAfter(key, place, rows.length)),
    },
    {
      keys: ["tab", "shift-tab"],
      label: "question",
      help: "Ask another question",
      run: (key) => ask(LESSON_QUESTIONS[placeAfter(key, LESSON_QUESTIONS.indexOf(question), LESSON_QUESTIONS.length)]),
    },
  ];
  const batches = LESSON_BATCHES.map(formatCount);
  const keys: KeyBinding[] = [
    ...(isVoting ? votingKeys : []),
    {
      keys: ["w"],
      label: "watch a game",
      help: "Watch a game, with the piggy bank",
      run: () => tryTo(() => dispatch({ type: "watch" })),
    },
    {
      keys: BATCH_KEYS,
      shown: BATCH_KEYS.join(" "),
      label: `+${batches.join(" +")} games`,
      help: `Add ${listInWords(batches, "or")} games to the chart`,
      run: (key) => tryTo(() => dispatch({ type: "play", games: LESSON_BATCHES[BATCH_KEYS.indexOf(key)] })),
    },
    { keys: ["s"], label: "stop", help: "Stop adding games", when: waiting > 0, run: () => dispatch({ type: "stop" }) },
    {
      keys: ["n"],
      label: "new prediction",
      when: !isVoting,
      run: askIfAnyIsLost("Start a new prediction?", () => ask(question)),
    },
    { keys: ["q"], run: quit },
  ];

  const clears = `This clears ${countOf(view.votes, "vote")} and ${countOf(view.played, "game")}.`;
  const told = (
    <>
      {news && <Text wrap="truncate">{say(news)}</Text>}
      <Text color={COLOURS.accent}>{say(reading)}</Text>
    </>
  );
  const bottom = asking ? (
    <Confirm question={`${clears} ${asking.question}`} onYes={asking.onYes} onNo={() => setAsking(null)} />
  ) : (
    (message && <Notice message={message} />) || told
  );
  return (
    <Screen
      title="Heads lesson"
      status={QUESTION_NAMES[question]}
      about={ABOUT_LESSON}
      keys={keys}
      seed={seed}
      bottom={bottom}
      onBack={askIfAnyIsLost("Leave the lesson?", onSetUp)}
    >
      <Box flexDirection="column" paddingTop={1} rowGap={1}>
        <TeamsLine view={view} />
        <Text bold>{say(view.asked)}</Text>
        <LessonChart view={view} place={place} />
      </Box>
    </Screen>
  );
}
