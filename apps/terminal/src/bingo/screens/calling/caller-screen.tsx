import { describeTie, HintWatcher } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { Notice } from "../../../components/notice.tsx";
import { Pager } from "../../../components/pager.tsx";
import { Screen } from "../../../components/screen.tsx";
import { COLOURS } from "../../../components/theme.ts";
import type { HostedEvening } from "../../../saving/hosted-evening.ts";
import type { Preferences } from "../../read-flags.ts";
import { describeHints, describePlace, describeWin, linkToProof, winsOfGame } from "../../wording.ts";
import { useCallerKeys } from "./caller-keys.ts";
import { CallerPage } from "./pages.tsx";
import { CallerPrompt } from "./prompts.tsx";
import { Seal, sealFootnote } from "./seal.tsx";
import { describeAuto, Table } from "./table.tsx";
import { type Desk, useDesk } from "./use-desk.ts";

const ABOUT =
  "A secret seed fixes the order of the balls, and the seal is its fingerprint. Ending a game shows the seed, so that " +
  "anyone can check the draw.";

/** What the caller starts from. */
export interface CallerScreenProps {
  evening: HostedEvening;
  preferences: Preferences;
  isResumed: boolean;
}

function overLines({ view, site }: Desk): string[] {
  const { seed, seal, calls } = view.game;
  const wins = winsOfGame(view).map(({ line }) => line);
  const proof = [
    "",
    `Seal  ${seal}`,
    `Seed  ${printable(seed ?? "")}`,
    "",
    "This link recomputes the calls, on the site or with fairdraw verify:",
    `${linkToProof(view, site)}`,
  ];
  return [
    `${view.over ? "The last game is over" : "Game over"}, after ${calls.length} of ${view.settings.balls} balls.`,
    ...(wins.length > 0 ? wins : ["Nobody won."]),
    ...(seed === null ? [] : proof),
  ];
}

/** The two lines under the table: a failed save before all else, then the last key's message, or winners and hints. */
function Status({ desk, hints }: { desk: Desk; hints: string }): ReactElement {
  const { evening, message, view } = desk;
  const { wins, prize } = view.stage;
  if (evening.saveFailure) {
    return (
      <>
        <Text color={COLOURS.bad} wrap="truncate-middle">{`✗ ${evening.saveFailure}`}</Text>
        <Text>The game goes on. Press m to save it elsewhere.</Text>
      </>
    );
  }
  if (message) return <Notice message={message} />;
  const winners = wins.filter((win) => win.sharesPrize).map((win) => describeWin(win, prize, view.settings));
  const tie = winners.length > 2 ? `${describeTie(view.stage, view.settings.currency)}: ` : "";
  const isPlaying = view.game.begun && !view.game.over;
  return (
    <Box flexDirection="column" height={2}>
      {isPlaying && winners.length > 0 && (
        <Text color={COLOURS.good} wrap="truncate">{`Won by ${tie}${winners.join("; ")}`}</Text>
      )}
      {!isPlaying && <Text dimColor wrap="truncate-middle">{`Saved in ${printable(evening.path ?? "")}`}</Text>}
      {!view.game.over && <Text wrap="truncate">{hints}</Text>}
    </Box>
  );
}

/** Calls an evening: the seal before each game, the table during it, and the proof after it. */
export function CallerScreen({ evening, preferences, isResumed }: CallerScreenProps): ReactElement {
  const desk = useDesk(evening, preferences, isResumed);
  const keys = useCallerKeys(desk);
  const { view, opened, showsHints } = desk;
  const { game, settings } = view;
  const [watcher] = useState(() => new HintWatcher());
  const hints = useMemo(() => (showsHints ? describeHints(watcher.hints(view)) : ""), [showsHints, watcher, view]);
  if (opened.page) return <CallerPage page={opened.page} desk={desk} />;

  const foot = opened.prompt ? (
    <CallerPrompt prompt={opened.prompt} desk={desk} />
  ) : (
    <Status desk={desk} hints={hints} />
  );
  const showsSeal = game.seal !== null && !game.begun && (opened.prompt ?? "word") === "word";
  const body = game.over ? (
    <Box paddingTop={1}>
      <Pager lines={overLines(desk)} height={opened.prompt ? 14 : 16} />
    </Box>
  ) : (
    <Table desk={desk} />
  );
  return (
    <Screen
      title={printable(settings.title) || "Bingo"}
      status={`${evening.saveFailure ? "NOT SAVED · " : ""}${describePlace(view)}`}
      about={ABOUT}
      keys={keys}
      footnote={sealFootnote(game)}
      bottom={
        !showsSeal && (
          <Box flexDirection="column" minHeight={2}>
            {foot}
          </Box>
        )
      }
      onHelp={desk.pause}
      onBack={() => (game.check && desk.showsCheck ? desk.hideCheck() : desk.open({ prompt: "leave" }))}
    >
      {showsSeal ? (
        <Seal desk={desk}>
          <Text bold color={COLOURS.accent}>
            {[desk.auto !== "on" && "Press Space to call the first ball.", describeAuto(desk)]
              .filter(Boolean)
              .join("\n")}
          </Text>
          <Box flexDirection="column">{foot}</Box>
        </Seal>
      ) : (
        body
      )}
    </Screen>
  );
}
