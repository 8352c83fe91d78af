import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { describeTie, type EveningView, HintWatcher } from "@fairdraw/core/bingo/evening";
import type { RoomWords } from "@fairdraw/core/room-words";
import { printable, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { Notice } from "../../../components/notice.tsx";
import { Pager } from "../../../components/pager.tsx";
import { Screen } from "../../../components/screen.tsx";
import { sealAndSeed } from "../../../components/seal-footnote.ts";
import { COLOURS, SCREEN_WIDTH } from "../../../components/theme.ts";
import { describeHints, describePlace, describeWin, linkToProof, warnOfProof } from "../../text/wording.ts";
import { type CallerHandle, useCaller } from "../common/use-caller.ts";
import { fundraiserPage } from "../fundraiser/pages.ts";
import { viewForTheRoom } from "../live/hidden-names.ts";
import { describeRoom, isWorthALine, RoomLine } from "../live/room-line.tsx";
import { callerKeys, raffleToOffer, type StartTyping } from "./caller-keys.ts";
import { GameDisplay } from "./game-display.tsx";
import { MorePage } from "./more-page.tsx";
import { PAGES } from "./pages.tsx";
import { CallerPrompt } from "./prompts.tsx";
import { QuestionPage } from "./question-page.tsx";
import { Seal } from "./seal.tsx";

const ABOUT =
  "A secret seed fixes the order of the calls, and the seal is its fingerprint. Ending a game shows the seed, so that " +
  "anyone can check the draw.";

function overLines(caller: CallerHandle): string[] {
  const { view, variant, site, hosted, words, footnote } = caller;
  const { seed, calls } = view.game;
  const wins = viewForTheRoom(caller).game.stages.flatMap(({ pattern, prize, wins }) =>
    wins.map((win) =>
      words.say("label-and-text", {
        label: printable(words.titleOf(pattern)),
        text: describeWin(win, prize, view.settings, words.locale, words),
      }),
    ),
  );
  const items = words.say("count-of-items", { noun: variant.itemNoun, count: variant.count });
  const proof = [
    "",
    ...sealAndSeed(view.game, words),
    "",
    "This link recomputes the calls, on the site or with fairdraw verify:",
    `${linkToProof(view, site)}`,
    warnOfProof(view, site, hosted),
  ];
  return [
    words.say("game-ended", { isLast: view.over, calls: calls.length, items }),
    ...(wins.length > 0 ? wins : [words.say("nobody-won")]),
    ...(seed === null || !footnote ? [] : proof),
  ];
}

/** What to say of the latest step if it was an undo. The snapshot no longer has that ball. */
function useUndoMessage({ latest, view, variant, calls }: CallerSnapshot): string {
  const beforeUndo = useRef(calls);
  useEffect(() => {
    if (latest?.type !== "undo") beforeUndo.current = calls;
  });
  if (latest?.type !== "undo") return "";
  const next = view.settings.cage ? "" : ` The same ${variant.itemNoun} comes next.`;
  return `Took back ${printable(beforeUndo.current[calls.length].face.text)}.${next}`;
}

/** The latest warning, until the next step of play. In the snapshot it would go with the form or page that led to it. */
function useWarning({ hosted, latest }: CallerHandle): string {
  const [warned, setWarned] = useState<Pick<CallerSnapshot, "warnings" | "latest">>();
  const { subscribe, snapshot } = hosted.caller;
  useEffect(() => subscribe(() => snapshot().warnings.length > 0 && setWarned(snapshot())), [subscribe, snapshot]);
  return warned?.latest === latest ? `! ${warned.warnings.map(say).join(" ")}` : "";
}

/** Who holds the stage's prize, in one line. A tie whose names would not fit says where they are. */
function describeWinners({ stage, settings }: EveningView, words: RoomWords): string {
  const winners = stage.wins.filter((win) => win.sharesPrize);
  const wonBy = (who: string): string => words.say("won-by", { winners: who });
  if (winners.length === 1) return wonBy(describeWin(winners[0], stage.prize, settings, words.locale, words));
  const tie = wonBy(describeTie(stage, settings.currency, words.locale, words.tell));
  const line = printable(
    `${tie}: ${winners.map(({ name, card, number }) => name || card || `win ${number}`).join(", ")}`,
  );
  return line.length <= SCREEN_WIDTH - 2 ? line : `${tie}. See m, Winners.`;
}

/** The two lines under the game: a failed save before all else, then the last key's message, or winners, hints and the room. */
function Status({ news, hints }: { news: string; hints: string }): ReactElement {
  const caller = useCaller();
  const { view, unsaved, refusal, hosted, room } = caller;
  if (unsaved) {
    return (
      <>
        <Text color={COLOURS.bad} wrap="truncate-middle">{`✗ ${unsaved}`}</Text>
        <Text>The game goes on. Press m to save it elsewhere.</Text>
      </>
    );
  }
  if (refusal || news) return <Notice message={{ text: refusal ?? news, refused: refusal !== null }} />;
  const isPlaying = view.game.begun && !view.game.over;
  const [showsWinners, showsHints] = [isPlaying && view.stage.won, !view.game.over && hints !== ""];
  const showsRoom = isWorthALine(room) && !(showsWinners && showsHints);
  return (
    <Box flexDirection="column" height={2}>
      {showsWinners && (
        <Text color={COLOURS.good} wrap="truncate">
          {describeWinners(viewForTheRoom(caller), caller.words)}
        </Text>
      )}
      {!isPlaying && !(showsRoom && showsHints) && (
        <Text dimColor wrap="truncate-middle">{`Saved in ${printable(hosted.savedIn ?? "")}`}</Text>
      )}
      {showsHints && <Text wrap="truncate">{hints}</Text>}
      {showsRoom && <RoomLine room={room} />}
    </Box>
  );
}

/** Calls an evening: the seal before each game, the balls during it, and the proof after it. */
export function CallerScreen(): ReactElement {
  const caller = useCaller();
  const { view, variant, open, question, latest, verdict, unsaved, room, press, show, back } = caller;
  const { game, settings } = view;
  const [typed, setTyped] = useState("");
  const [showsHints, setShowsHints] = useState(false);
  const [showsCue, setShowsCue] = useState(true);
  const [savedElsewhereAfter, setSavedElsewhereAfter] = useState<typeof latest>();
  const [watcher] = useState(() => new HintWatcher());
  const hints = useMemo(() => (showsHints ? describeHints(watcher.hints(view)) : ""), [showsHints, watcher, view]);
  const [undone, warning] = [useUndoMessage(caller), useWarning(caller)];
  useEffect(() => {
    if (open === null) setTyped("");
  }, [open]);
  if (question && open === "accounts") return <QuestionPage question={question} />;
  const Page = open && (PAGES[open] ?? fundraiserPage(open));
  if (Page) return <Page />;
  if (question) return <QuestionPage question={question} onAnswered={open ? back : undefined} />;
  if (open === "more") return <MorePage showsHints={showsHints} onHints={() => setShowsHints(!showsHints)} />;

  const startTyping: StartTyping = (panel, key = "") => {
    setTyped(key);
    show(panel);
  };
  const due = raffleToOffer(caller);
  const news =
    savedElsewhereAfter === latest
      ? `Saving in ${printable(caller.hosted.savedIn ?? "")} from now on.`
      : warning ||
        undone ||
        (due ? `${printable(due.title)} is next. Press ${game.over ? "Enter" : "f"} to open it.` : "");
  const foot = open ? (
    <CallerPrompt typed={typed} startTyping={startTyping} onSavedElsewhere={() => setSavedElsewhereAfter(latest)} />
  ) : (
    <Status news={news} hints={hints} />
  );
  const cueKey = {
    keys: ["t"],
    label: showsCue ? "hide title" : "show title",
    help: "The title to play is for the host. Hide it if the room can see this screen",
    when: variant.playsSongs && !game.over,
    run: () => setShowsCue(!showsCue),
  };
  const showsSeal = open === "word";
  const body = game.over ? (
    <Box paddingTop={1}>
      <Pager lines={overLines(caller)} height={open === "award" ? 12 : open ? 14 : 16} />
    </Box>
  ) : (
    <GameDisplay showsCue={showsCue} />
  );
  return (
    <Screen
      title={printable(settings.title || settings.list?.name || "Bingo")}
      status={[unsaved && "NOT SAVED", isWorthALine(room) && describeRoom(room), describePlace(view)]
        .filter(Boolean)
        .join(" · ")}
      about={ABOUT}
      keys={[...callerKeys(caller, startTyping), cueKey]}
      footnote={caller.footnote}
      bottom={
        !showsSeal && (
          <Box flexDirection="column" minHeight={2}>
            {foot}
          </Box>
        )
      }
      onHelp={() => press({ type: "auto", on: false })}
      onBack={() => (verdict ? press({ type: "play-on" }) : show("leave"))}
    >
      {showsSeal ? (
        <Seal>
          <Box flexDirection="column">{foot}</Box>
        </Seal>
      ) : (
        body
      )}
    </Screen>
  );
}
