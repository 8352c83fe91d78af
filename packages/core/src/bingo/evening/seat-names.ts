import { listedNumber } from "./cards-in-play.ts";
import type { Ledger } from "./ledger.ts";
import type { EveningView, GameView } from "./view.ts";

/** A view without the names that players gave in a live room. Those that the host gave with paper or a link stay. */
export function withoutSeatNames(view: EveningView, { handOuts }: Ledger): EveningView {
  const rooms = handOuts.filter(({ to }) => to === "room");
  if (rooms.length === 0) return view;

  function isOfASeat(card: string): boolean {
    const number = listedNumber(view.settings, Number.parseInt(card, 10));
    return rooms.some(({ from, count }) => from <= number && number < from + count);
  }

  function unnamed({ stages, check, ...game }: GameView): GameView {
    return {
      ...game,
      stages: stages.map((stage) => ({
        ...stage,
        wins: stage.wins.map((win) => (win.card !== null && isOfASeat(win.card) ? { ...win, name: "" } : win)),
      })),
      check: check?.type === "card" && isOfASeat(check.card.id) ? { ...check, holder: undefined } : check,
    };
  }

  const game = unnamed(view.game);
  const games = [...view.games.slice(0, -1).map(unnamed), game];
  return { ...view, games, game, stage: game.stages[game.stageNumber - 1] };
}
