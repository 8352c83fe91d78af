import { percentOf, priced, type Rounding } from "../../money/index.ts";
import type { GamePlan } from "./settings.ts";
import type { GameView } from "./view.ts";

/** Whether any stage is played for a share of the takings. */
export function hasShares(games: readonly GamePlan[]): boolean {
  return games.some(({ stages }) => stages.some(({ prize }) => percentOf(prize)));
}

/** Plans as text, to be compared. A share's amount is left out: it follows the takings, and has no say in who wins. */
export function rulesOf(games: readonly GamePlan[]): string {
  return JSON.stringify(games, (key, value) => (key === "prize" && percentOf(value)) || value);
}

/**
 * Plans with their shares worked out.
 * @param played The games so far, whose stages keep their amounts once they are won or closed. Leave out to change those too.
 */
export function repriced(
  games: readonly GamePlan[],
  takings: number,
  rounding: Rounding,
  played: readonly GameView[] = [],
): GamePlan[] {
  return games.map((plan, game) => ({
    ...plan,
    stages: plan.stages.map((stage, place) => {
      const isFixed = played[game]?.over || played[game]?.stages[place].won;
      return isFixed ? stage : { ...stage, prize: priced(stage.prize, takings, rounding) };
    }),
  }));
}

/** What each share comes to, in the order of play. */
export function shareAmounts(games: readonly GamePlan[]): number[] {
  return games.flatMap(({ stages }) =>
    stages.flatMap(({ prize }) => (prize && "cents" in prize && prize.percent ? prize.cents : [])),
  );
}

/** Plans whose shares have these {@link shareAmounts}. With none, they stay the same however the takings change. */
export function withShareAmounts(games: readonly GamePlan[], amounts: readonly number[] = []): GamePlan[] {
  let next = 0;
  return games.map((plan) => ({
    ...plan,
    stages: plan.stages.map((stage) => {
      const percent = percentOf(stage.prize);
      return percent ? { ...stage, prize: { cents: amounts[next++] ?? 0, percent } } : stage;
    }),
  }));
}

/** A game like another, to be added. It has no part in the takings, since the shares might pass 100%. */
export function encoreOf(game: GamePlan): GamePlan {
  return { ...game, stages: game.stages.map((stage) => (percentOf(stage.prize) ? { ...stage, prize: null } : stage)) };
}
