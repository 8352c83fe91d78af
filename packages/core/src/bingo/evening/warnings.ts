import type { CurrencyCode } from "../../money/index.ts";
import type { Fact } from "../../words/index.ts";
import { formatWinnings } from "./report.ts";
import type { GameView, StageView } from "./view.ts";
import type { Win } from "./wins.ts";

/** What a win gets, as far as a change to it matters. */
function shareOf(
  win: Win | undefined,
  stage: StageView,
  currency: CurrencyCode,
): { prize: string; isShared: boolean } | null {
  if (!win?.sharesPrize) return null;
  const isShared =
    win.cents === null && stage.prize !== null && stage.wins.some((other) => other !== win && other.sharesPrize);
  return { prize: formatWinnings(win, stage.prize, currency), isShared };
}

/** What a step does to each winner of the stages in which it changes what someone had. A first win changes nothing. */
export function shareChanges(before: GameView, after: GameView, currency: CurrencyCode): Fact[] {
  return after.stages.flatMap((stage, place) => {
    const earlier = before.stages[place];
    const changes = stage.wins.flatMap((win) => {
      const old = earlier.wins.find(({ number }) => number === win.number);
      const [was, is] = [shareOf(old, earlier, currency), shareOf(win, stage, currency)];
      return JSON.stringify(was) === JSON.stringify(is) ? [] : { isNew: !old, win, was, is };
    });
    if (changes.every(({ isNew }) => isNew)) return [];
    const pattern = stage.pattern.title;
    return changes.map(
      ({ win: { number, name, card }, was, is }): Fact => ({
        code: "share-changes",
        pattern,
        number,
        name,
        card,
        was,
        is,
      }),
    );
  });
}
