import { encoreOf, type GamePlan, gameDraftsOf, withGameMoved } from "@fairdraw/core/bingo/evening";
import { say } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { readerLocale } from "../../../components/amounts.ts";
import { Menu } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { describePage, describePlan, warnOfPrintedBooks } from "../../text/wording.ts";
import { ForecastLine, ForecastPage } from "./forecast.tsx";
import { StagePage } from "./stage-page.tsx";
import { useCaller } from "./use-caller.ts";

const ABOUT =
  "Each game is a draw of its own. Its stages, such as a line and then a full house, are played one after the other " +
  "on that draw, each for its own prize.";

/** Games and stages are counted from 0. */
interface Place {
  game: number;
  stage: number;
}

function placesOf(games: readonly GamePlan[]): Place[] {
  return games.flatMap(({ stages }, game) => stages.map((_, stage) => ({ game, stage })));
}

/** Every stage of the evening in one list, to change, add to, reorder and remove from. */
export function GamesPage(): ReactElement {
  const caller = useCaller();
  const { view, variant, draft, dispatch, back } = caller;
  const { settings } = view;
  const { games } = settings;
  const places = placesOf(games);
  const [row, setRow] = useState(0);
  const [editing, setEditing] = useState<"stage" | "new stage" | "new game">();
  const [showsForecast, setShowsForecast] = useState(false);
  const { message, tell, tryTo } = useMessages();
  const marked = Math.min(row, places.length - 1);
  const { game, stage } = places[marked];
  const plan = games[game];

  const keep = (changed: GamePlan[], mark: Place, caution = ""): void => {
    const changes = { games: gameDraftsOf({ ...settings, games: changed }) };
    dispatch(draft ? { type: "edit", changes, strict: true } : { type: "plan", games: changed }).then((after) =>
      tell(
        changed.length > games.length
          ? describePage(after.stock, changed.length)
          : [...after.warnings.map(say), caution].join(" ").trim(),
      ),
    );
    const index = placesOf(changed).findIndex((place) => place.game === mark.game && place.stage === mark.stage);
    if (index >= 0) setRow(index);
  };
  const changeGame = (change: Partial<GamePlan>, markedStage = stage): void =>
    keep(games.with(game, { ...plan, ...change }), { game, stage: markedStage });
  const addGame = (added: GamePlan): void => keep([...games, added], { game: games.length, stage: 0 });

  if (showsForecast) return <ForecastPage onBack={() => setShowsForecast(false)} />;
  if (editing) {
    return (
      <StagePage
        title={`Game ${(editing === "new game" ? games.length : game) + 1}`}
        stage={editing === "stage" ? plan.stages[stage] : undefined}
        onBack={() => setEditing(undefined)}
        onDone={(chosen) => {
          if (editing === "new game") addGame({ stages: [chosen], passOver: plan.passOver });
          else if (editing === "stage") changeGame({ stages: plan.stages.with(stage, chosen) });
          else changeGame({ stages: plan.stages.toSpliced(stage + 1, 0, chosen) }, stage + 1);
          setEditing(undefined);
        }}
      />
    );
  }

  const remove = (): void =>
    plan.stages.length > 1
      ? changeGame({ stages: plan.stages.toSpliced(stage, 1) })
      : keep(games.toSpliced(game, 1), { game, stage });
  const moveTo = (to: number) => (): void =>
    tryTo(() => keep(withGameMoved(games, game, to), { game: to, stage }, warnOfPrintedBooks(caller)));
  const keys: KeyBinding[] = [
    { keys: ["g"], label: "add game", run: () => setEditing("new game") },
    { keys: ["s"], label: "add stage", help: "Add a stage after this one", run: () => setEditing("new stage") },
    {
      keys: ["c"],
      label: "copy game",
      help: "Add a game like this one",
      run: () => tryTo(() => addGame(encoreOf(plan))),
    },
    { keys: ["e"], label: "earlier", help: "Play this game earlier", when: game > 0, run: moveTo(game - 1) },
    { keys: ["l"], label: "later", help: "Play this game later", when: game < games.length - 1, run: moveTo(game + 1) },
    { keys: ["f"], label: "forecast", help: "How long each game takes", run: () => setShowsForecast(true) },
    { keys: ["d"], label: "delete", when: places.length > 1, run: () => tryTo(remove) },
    {
      keys: ["p"],
      label: "pass over",
      help: "Leave out the balls that this game's patterns cannot use, or call them again",
      when: variant.letters.length > 0 && !settings.cage,
      run: () => tryTo(() => changeGame({ passOver: !plan.passOver })),
    },
  ];
  const items = places.map((place) => {
    const { stages, passOver } = games[place.game];
    const summary = describePlan({ stages: [stages[place.stage]], passOver }, settings, readerLocale());
    if (place.stage > 0) return { title: "  then", summary };
    return { title: `Game ${place.game + 1}`, summary: passOver ? `${summary} (passing over unused balls)` : summary };
  });
  const bottom = message ? <Notice message={message} /> : <ForecastLine games={[plan]} />;
  return (
    <Screen title="Bingo › Games and prizes" about={ABOUT} spaced keys={keys} bottom={bottom} onBack={back}>
      <Text dimColor>Enter changes a pattern and its prize. Esc keeps the plan and goes back.</Text>
      <Menu
        key={`${marked} of ${places.length}`}
        items={items}
        initial={marked}
        height={13}
        numbered={false}
        onMark={setRow}
        onChoose={() => setEditing("stage")}
      />
    </Screen>
  );
}
