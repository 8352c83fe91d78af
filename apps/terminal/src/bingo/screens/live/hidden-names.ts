import { type EveningView, holderOf } from "@fairdraw/core/bingo/evening";
import type { Fact } from "@fairdraw/core/words";
import type { CallerHandle } from "../common/use-caller.ts";

/** Whether a card's holder named themselves, and the host has not allowed such names where the room may see them. */
export function hidesName({ room, ledger, ...out }: CallerHandle, card: string | null | undefined): boolean {
  if (!card || room?.showsNames) return false;
  const handOuts = ledger.handOuts.filter(({ to }) => to === "room");
  return holderOf({ ...out, ledger: { ...ledger, handOuts } }, Number.parseInt(card, 10)) !== "";
}

/** The view without those names among the current game's winners. */
export function viewForTheRoom(caller: CallerHandle): EveningView {
  const { view } = caller;
  const stages = view.game.stages.map((stage) => ({
    ...stage,
    wins: stage.wins.map((win) => (hidesName(caller, win.card) ? { ...win, name: "" } : win)),
  }));
  const game = { ...view.game, stages };
  return { ...view, game, games: view.games.with(-1, game), stage: stages[game.stageNumber - 1] };
}

/** A fact about a card, without such a name. */
export function factForTheRoom(caller: CallerHandle, fact: Fact): Fact {
  return "name" in fact && "card" in fact && hidesName(caller, String(fact.card ?? ""))
    ? { ...fact, name: "A player" }
    : fact;
}
