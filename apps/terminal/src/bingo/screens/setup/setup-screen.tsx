import { countOf, printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { BigDigits } from "../../../components/big-digits.tsx";
import { Confirm } from "../../../components/confirm.tsx";
import { Menu, type MenuItem } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Screen } from "../../../components/screen.tsx";
import { SessionContext } from "../../../components/session.ts";
import { COLOURS } from "../../../components/theme.ts";
import { isWorthResuming, recentEvenings } from "../../../saving/data-folder.ts";
import { describeEvening, describePlan } from "../../wording.ts";
import { BoardScreen } from "../board-screen.tsx";
import { CardsPage } from "./cards-page.tsx";
import { GamesPage } from "./games-page.tsx";
import { OptionsPage } from "./options-page.tsx";
import { SavedPage } from "./saved-page.tsx";
import type { Setup } from "./setup.ts";
import { useForecast } from "./use-forecast.ts";

const ABOUT =
  "Start calling plays one game with any cards, and needs nothing else. The other choices plan an evening. Each move " +
  "is saved, so a game can be resumed after any mishap.";

const ONE_EVENING_MS = 6 * 60 * 60 * 1000;

interface SetupScreenProps {
  first: Setup;
  offersResume: boolean;
  onStart: (setup: Setup) => void;
  onResume: (path: string, setup: Setup) => void;
}

type Page = "games" | "cards" | "options" | "saved" | "board";

function describeCards({ settings: { set, cards, bookPages } }: Setup): string {
  if (set === null) return "Shop-bought, or any others";
  const books = bookPages !== null && `books of ${countOf(bookPages, "page")}`;
  return [`Set ${set}`, books, cards && `${cards} in play`].filter(Boolean).join(", ");
}

function describeOptions({ settings: { title, balls, cage, currency }, preferences, seed }: Setup): string {
  const draw = cage ? "a real cage" : `auto-call every ${preferences.pace} s`;
  const parts = [title, `${balls} balls`, draw, currency, seed !== undefined && "a typed seed"];
  return printable(parts.filter(Boolean).join(", "));
}

/** One key starts a game. Everything else that an evening needs is a page away. */
export function SetupScreen({ first, offersResume, onStart, onResume }: SetupScreenProps): ReactElement {
  const [setup, setSetup] = useState(first);
  const [page, setPage] = useState<Page>();
  const [recent] = useState(recentEvenings);
  const { message, tryTo } = useMessages();
  const [leaving, setLeaving] = useState(false);
  const { goHome } = useContext(SessionContext);
  const { settings, preferences } = setup;
  const forecast = useForecast(settings, page ? [] : settings.games, preferences.pace);

  const onBack = (): void => setPage(undefined);
  const pageProps = { setup, onChange: setSetup, onBack };
  if (page === "games") {
    const onChange = (games: Setup["settings"]["games"]): void =>
      setSetup({ ...setup, settings: { ...settings, games } });
    return <GamesPage settings={settings} pace={preferences.pace} onChange={onChange} onBack={onBack} />;
  }
  if (page === "cards") return <CardsPage {...pageProps} />;
  if (page === "options") return <OptionsPage {...pageProps} />;
  if (page === "saved") return <SavedPage recent={recent} onOpen={(path) => onResume(path, setup)} onBack={onBack} />;
  if (page === "board") return <BoardScreen onBack={onBack} />;

  const open = offersResume ? recent.find(isWorthResuming) : undefined;
  const plan =
    settings.games.length > 1 ? countOf(settings.games.length, "game") : describePlan(settings.games[0], settings);
  const items: (MenuItem & { run: () => void })[] = [
    { title: "Start calling", summary: plan, run: () => onStart(setup) },
    ...(open ? [{ title: "Resume", summary: describeEvening(open.view), run: () => onResume(open.path, setup) }] : []),
    { title: "Games and prizes", summary: "Patterns, stages, more games", run: () => setPage("games") },
    { title: "Cards", summary: describeCards(setup), run: () => setPage("cards") },
    { title: "Options", summary: describeOptions(setup), run: () => setPage("options") },
    { title: "Open a saved game", run: () => setPage("saved") },
    { title: "Generate a board", run: () => setPage("board") },
  ];
  // After a crash, Enter must bring the game back. An older game, or a new plan, leaves Enter to start.
  const wasJustLeft =
    open !== undefined && open === recent[0] && setup === first && Date.now() - open.savedAt.getTime() < ONE_EVENING_MS;
  const bottom = leaving ? (
    <Confirm
      question="The plan is saved only once you start. Leave it?"
      onYes={() => goHome?.()}
      onNo={() => setLeaving(false)}
    />
  ) : (
    <Notice message={message} />
  );
  return (
    <Screen title="Bingo" about={ABOUT} bottom={bottom} onBack={setup === first ? undefined : () => setLeaving(true)}>
      <Box justifyContent="center" paddingY={1}>
        <BigDigits text="BINGO" size="small" color={COLOURS.accent} />
      </Box>
      <Box borderStyle="round" borderColor={COLOURS.frame} paddingX={1} paddingY={1}>
        <Menu items={items} initial={wasJustLeft ? 1 : 0} onChoose={({ run }) => tryTo(run)} />
      </Box>
      <Box justifyContent="center">
        <Text wrap="truncate">{forecast}</Text>
      </Box>
    </Screen>
  );
}
