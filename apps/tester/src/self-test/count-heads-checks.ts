import { type Checklist, ensure, ensureEqual } from "@fairdraw/core/audit/tester";
import { sum } from "@fairdraw/core/base";
import {
  type CountHeadsEvent,
  type CountHeadsResult,
  type CountHeadsSettings,
  type Player,
  transcriptLines,
} from "@fairdraw/core/count-heads";
import type { Piece } from "@fairdraw/core/money";
import type { Subjects } from "./subjects.ts";

/** Nine pieces in a bank for ten: the extra coin fits and the extra bill does not. */
const SETTINGS: CountHeadsSettings = { capacity: 10, initial: 9, rounds: 2 };

interface Turn {
  player: Player;
  added: Piece[];
  shaken: Piece[];
  tossed: Piece[];
  reported?: { heads: number; headsCents: number };
}

function turnsOf(events: readonly CountHeadsEvent[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of events) {
    const turn = turns[turns.length - 1];
    if (event.type === "turn") turns.push({ player: event.player, added: [], shaken: [], tossed: [] });
    else if (event.type === "added") turn.added.push(event.piece);
    else if (event.type === "shaken") turn.shaken = event.contents.pieces;
    else if (event.type === "tossed") turn.tossed.push(event.piece);
    else if (event.type === "emptied") turn.reported = { heads: event.heads, headsCents: event.headsCents };
  }
  ensureEqual(turns.length, SETTINGS.rounds, "the number of turns");
  return turns;
}

const names = (pieces: readonly Piece[]): string[] => pieces.map((piece) => piece.name);
const headsOf = (turn: Turn): Piece[] => turn.tossed.filter((piece) => piece.heads);

/** Plays a seeded game of Count Heads, shows its transcript, and recounts it from the events. */
export function checkCountHeads(makeGame: Subjects["countHeadsGame"], seed: string, list: Checklist): void {
  const play = (gameSeed: string): { events: CountHeadsEvent[]; result: CountHeadsResult } => {
    const events: CountHeadsEvent[] = [];
    return { events, result: makeGame(gameSeed, SETTINGS, (event) => events.push(event)).play() };
  };
  list.begin("Count Heads");

  list.check("the players take turns", () => {
    const { events } = play(seed);
    list.show(events.flatMap(transcriptLines).join("\n"));
    const [first, second] = turnsOf(events);
    ensure(first.player !== second.player, `the ${first.player} had both turns`);
  });

  list.check("a full bank keeps the coin that fitted and turns the bill away", () => {
    for (const { added } of turnsOf(play(seed).events)) {
      ensureEqual([added.length, added.at(-1)?.kind], [SETTINGS.capacity, "coin"], "the count and the last piece");
    }
  });

  list.check("every piece that went in is shaken, and comes out last first", () => {
    for (const { added, shaken, tossed } of turnsOf(play(seed).events)) {
      ensureEqual(names(shaken).sort(), names(added).sort(), "what was shaken");
      ensureEqual(names(tossed), names(shaken).reverse(), "what came out");
    }
  });

  list.check("each turn's heads and their value add up", () => {
    for (const turn of turnsOf(play(seed).events)) {
      const heads = headsOf(turn);
      const recount = { heads: heads.length, headsCents: sum(heads.map((piece) => piece.cents)) };
      ensureEqual(turn.reported, recount, "the turn's report");
    }
  });

  list.check("more heads wins", () => {
    const { events, result } = play(seed);
    const [userHeads, computerHeads] = ["user", "computer"].map(
      (player) => turnsOf(events).flatMap((turn) => (turn.player === player ? headsOf(turn) : [])).length,
    );
    const winner = ["computer", "tie", "user"][Math.sign(userHeads - computerHeads) + 1];
    ensureEqual(result, { userHeads, computerHeads, winner }, "the result");
  });

  list.check("the same seed gives the same game", () => {
    const [game, replay] = [seed, seed].map((same) => JSON.stringify(play(same)));
    ensure(game === replay, "two plays of one seed differ");
  });

  list.check("the seed piggy gives its published result", () => {
    const turns = turnsOf(play("piggy").events).map(({ player, reported }) => ({ player, ...reported }));
    const published = [
      { player: "computer", heads: 6, headsCents: 645 },
      { player: "user", heads: 5, headsCents: 2575 },
    ];
    ensureEqual(turns, published, "the game");
  });
}
