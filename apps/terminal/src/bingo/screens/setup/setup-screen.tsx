import { isDeepStrictEqual } from "node:util";
import { checkEveningSettings, type EveningView } from "@fairdraw/core/bingo/evening";
import { LANGUAGES } from "@fairdraw/core/languages";
import { countOf, printable } from "@fairdraw/core/words";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { readerLocale } from "../../../components/amounts.ts";
import { BigDigits } from "../../../components/big-digits.tsx";
import { Menu, type MenuItem } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Screen } from "../../../components/screen.tsx";
import { COLOURS } from "../../../components/theme.ts";
import { isWorthResuming, type RecentEvening, recentEvenings } from "../../../saving/data-folder.ts";
import { describePlan, describeSaved } from "../../text/wording.ts";
import { ForecastLine } from "../common/forecast.tsx";
import { LeaveQuestion } from "../common/leave-question.tsx";
import { PlansPage, type StartAnother } from "../common/plans-page.tsx";
import { SHARED_PAGES } from "../common/shared-pages.ts";
import { type CallerHandle, useCaller } from "../common/use-caller.ts";
import { fundraiserPage } from "../fundraiser/pages.ts";
import { CardsPage } from "./cards-page.tsx";
import { KindPage, needsALook } from "./kind-page.tsx";
import { OptionsPage } from "./options-page.tsx";
import { SavedPage } from "./saved-page.tsx";
import { useListWarnings } from "./use-list-warnings.ts";

const ABOUT =
  "Start calling plays one game with any cards, and needs nothing else. The other choices plan an evening. Each change " +
  "is saved, so a game can be resumed after any mishap.";

const ONE_EVENING_MS = 6 * 60 * 60 * 1000;

/** What the set-up needs beside the evening. */
export interface SetupScreenProps {
  /** The first game's lucky word, from the flags. */
  word?: string;
  /** On how the file of `--list` was read. */
  listNotes?: readonly string[];
  onResume: (path: string) => void;
  onCopy: StartAnother;
}

function describeCards({ view, inPlay }: CallerHandle): string {
  const { set, bookPages, list } = view.settings;
  if (set === null) return list ? "None yet: hand some out" : "Shop-bought, or any others";
  const books = bookPages !== null && `books of ${countOf(bookPages, "page")}`;
  return [`Set ${set}`, books, inPlay && `${inPlay} in play`].filter(Boolean).join(", ");
}

function describeKind({ variant: { title, summary, showsText }, draftProblem }: CallerHandle): string {
  if (draftProblem?.field === "list") return "A list that needs mending";
  return showsText ? printable(`${title}: ${summary}`) : `${title}; or words, clues, pictures or songs`;
}

function describeOptions({ view: { settings, game }, pace }: CallerHandle): string {
  const draw = settings.cage ? "a real cage" : `auto-call every ${pace} s`;
  const room = [settings.language && LANGUAGES[settings.language].inEnglish, settings.careHome && "a care home"];
  const parts = [...room, draw, settings.currency, settings.title, game.seal && !game.sealed && "a typed seed"];
  return printable(parts.filter(Boolean).join(", ")).replace(/^./, (first) => first.toUpperCase());
}

/** After a crash, Enter must bring the game back. An older game, or flags that describe another, leave Enter to start. */
function wasJustLeft({ savedAt, view }: RecentEvening, { settings }: EveningView): boolean {
  const isAsked = [view.settings, checkEveningSettings({})].some((it) => isDeepStrictEqual(it, settings));
  return isAsked && Date.now() - savedAt.getTime() < ONE_EVENING_MS;
}

/** One key starts a game. Everything else that an evening needs is a page away. */
export function SetupScreen({ word, listNotes, onResume, onCopy }: SetupScreenProps): ReactElement {
  const caller = useCaller();
  const { draft, view, variant, ledger, raffles, open, unsaved, hosted, dispatch, press, show, back } = caller;
  const [recent] = useState(recentEvenings);
  const [left] = useState(() => (hosted.hasFile ? undefined : recent.find(isWorthResuming)));
  const { message, tryTo } = useMessages();
  const [kindPage, setKindPage] = useState<{ notes?: readonly string[] } | null>(() =>
    draft && listNotes && needsALook(draft, listNotes) ? { notes: listNotes } : null,
  );
  const [warning] = useListWarnings(view.settings);
  if (kindPage && draft)
    return <KindPage draft={draft} {...kindPage} onCopy={onCopy} onBack={() => setKindPage(null)} />;
  const Page = open && (SHARED_PAGES[open] ?? fundraiserPage(open));
  if (Page) return <Page />;
  if (open === "cards" && draft) return <CardsPage draft={draft} />;
  if (open === "options" && draft) return <OptionsPage draft={draft} />;
  if (open === "plans") return <PlansPage onUse={onCopy} />;
  if (open === "saved") return <SavedPage recent={recent} onOpen={onResume} onBack={back} />;

  const { games } = view.settings;
  const start = (): void => {
    dispatch({ type: "start" });
    if (word) press({ type: "word", word });
  };
  const plan = games.length > 1 ? countOf(games.length, "game") : describePlan(games[0], view.settings, readerLocale());
  const handOuts =
    ledger.handOuts.length > 0
      ? countOf(ledger.handOuts.length, "hand-out")
      : "Print cards or call sheets, or give to phones";
  const items: (MenuItem & { run: () => void })[] = [
    {
      title: "Start calling",
      summary: raffles.length > 0 ? `${plan}, and ${countOf(raffles.length, "raffle")}` : plan,
      run: start,
    },
    ...(left ? [{ title: "Resume", summary: describeSaved(left), run: () => onResume(left.path) }] : []),
    { title: "Kind of bingo", summary: describeKind(caller), run: () => setKindPage({}) },
    { title: "Games and prizes", summary: "Patterns, stages, more games, their order", run: () => show("plan") },
    { title: "Cards", summary: describeCards(caller), run: () => show("cards") },
    { title: "Hand out cards", summary: handOuts, run: () => show("hand-out") },
    { title: "Options", summary: describeOptions(caller), run: () => show("options") },
    { title: "Plans", summary: "Save this plan, or use one again", run: () => show("plans") },
    { title: "Saved evenings", run: () => show("saved") },
    ...(variant.playAlong ? [{ title: "Generate a board", run: () => show("board") }] : []),
  ];
  const resumesFirst = left && left === recent[0] && !hosted.hasFile && wasJustLeft(left, view);
  const problem = unsaved ?? caller.draftProblem?.message;
  const caution = warning ? { text: `! ${warning}` } : null;
  return (
    <Screen
      title="Bingo"
      status={unsaved ? "NOT SAVED" : hosted.savedIn && "Saved"}
      about={ABOUT}
      keys={[
        { keys: ["r"], label: "raffles", run: () => show("raffles") },
        { keys: ["a"], label: "accounts", run: () => show("accounts") },
        { keys: ["escape"], when: unsaved !== null, run: () => show("leave") },
      ]}
      bottom={
        open === "leave" ? (
          <LeaveQuestion />
        ) : (
          <Notice message={problem ? { text: problem, refused: true } : (message ?? caution)} />
        )
      }
    >
      <Box justifyContent="center" paddingY={1}>
        <BigDigits text="BINGO" size="small" color={COLOURS.accent} />
      </Box>
      <Box borderStyle="round" borderColor={COLOURS.frame} paddingX={1}>
        <Menu items={items} initial={resumesFirst ? 1 : 0} onChoose={({ run }) => tryTo(run)} />
      </Box>
      <Box justifyContent="center">
        <ForecastLine games={games} />
      </Box>
    </Screen>
  );
}
