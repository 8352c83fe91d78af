import { areSeatsOpen, type CallerSnapshot, raffleOnShow, type Scene } from "../bingo/caller/index.ts";
import { patternIn } from "../bingo/cards/index.ts";
import {
  type EveningSettings,
  type EveningView,
  type GameView,
  NO_MOVES,
  type RoomBlock,
  shareAmounts,
  type Win,
  withShareAmounts,
} from "../bingo/evening/index.ts";
import { variantOf } from "../bingo/variants/index.ts";
import type { ShownRaffle } from "../raffle/index.ts";
import { type Door, doorOf } from "./door.ts";
import type { RoomFile } from "./protocol.ts";

/** What the host decides about a room. */
export interface RoomOptions {
  /** Whether nobody new can join. */
  locked: boolean;
  /** With `hints` a phone shows which of its squares were called, and with `auto` it marks them. */
  daubing: "hand" | "hints" | "auto";
  /** Whether the room sees the names that players gave. */
  showsNames: boolean;
}

/** One game's draw, as far as the room may know it. */
export interface PublicDraw
  extends Pick<
    GameView,
    "number" | "seal" | "sealed" | "word" | "seed" | "passedOver" | "clues" | "over" | "changesAfterWord"
  > {
  /** Every call, with 0 for an item whose answer is still hidden. */
  order: number[];
}

/** All that a room is told, whole each time. docs/formats.md describes it. */
export interface RoomSnapshot {
  revision: number;
  /** The current game's calls, without those whose answers are still hidden. */
  calls: number[];
  door: Door;
  /** The SHA-256 of each file that goes with it. */
  files: Partial<Record<RoomFile, string>>;
  game: PublicDraw &
    Pick<GameView, "revealed" | "ballsLeft" | "stageNumber" | "check" | "page" | "begun"> & {
      /** By stage. */
      wins: Win[][];
    };
  /** The game before, for a phone that missed its end. */
  before: PublicDraw | null;
  /** Present if some prizes are shares of the takings: what each comes to. That changes too often to be in the plan's file. */
  shares?: number[];
  scene: Scene | null;
  /** Present while the scene is a raffle that is sealed. */
  raffle?: ShownRaffle;
  /** Present once the host has asked for this game's lucky word, which opens the seal in full on a projector. */
  asksWord?: boolean;
  /** Whether a player who joins now plays in this game. */
  seatsOpen: boolean;
  /** Seats up to this number are in play, unless they were removed. */
  playing: number;
  removed: number[];
  /** The ids of the cards whose true claims wait for the host. */
  claimed: string[];
  daubing: RoomOptions["daubing"];
  /** Whether every planned game is over, and whether the host has closed the room. */
  over: boolean;
  closed: boolean;
}

function drawOf(game: GameView, { view, variant }: CallerSnapshot, hidden: readonly boolean[] = []): PublicDraw {
  const { number, seal, sealed, word, seed, passedOver, calls, clues, over, changesAfterWord } = game;
  return {
    number,
    // A typed seed can be guessed from its hash, and gives those of the later games.
    seal: sealed ? seal : null,
    sealed,
    word,
    seed: sealed || view.over ? seed : null,
    passedOver,
    order: calls.map((item, place) => (hidden[place] ? 0 : item)),
    ...(clues && !variant.playsSongs && { clues }),
    changesAfterWord,
    over,
  };
}

/** What a room is told of an evening, but for the revision and the files. */
export function roomContent(
  host: CallerSnapshot,
  room: RoomBlock,
  options: RoomOptions,
): Omit<RoomSnapshot, "revision" | "files"> {
  const { game, games, settings, over } = host.view;
  const { revealed, ballsLeft, stageNumber, check, page, begun } = game;
  const draw = drawOf(
    game,
    host,
    host.calls.map(({ isHidden }) => isHidden),
  );
  const [before] = games.slice(-2, -1);
  const { showsNames } = options;
  const raffle = raffleOnShow(host);
  const shares = shareAmounts(settings.games);
  return {
    calls: draw.order.filter((item) => item !== 0),
    door: doorOf(settings, room, options.locked),
    game: {
      ...draw,
      revealed,
      ballsLeft,
      stageNumber,
      wins: game.stages.map(({ wins }) => wins.map((win) => (showsNames ? win : { ...win, name: "" }))),
      check: check?.type === "card" && !showsNames ? { ...check, holder: undefined } : check,
      page,
      begun,
    },
    before: before ? drawOf(before, host) : null,
    ...(shares.length > 0 && { shares }),
    scene: host.scene,
    ...(raffle && { raffle }),
    seatsOpen: areSeatsOpen(game),
    playing: room.playing,
    removed: room.seats.flatMap(({ removed }, place) => (removed ? place + 1 : [])),
    claimed: host.phoneClaims.map(({ card }) => card.id),
    daubing: options.daubing,
    over,
    closed: false,
  };
}

/** The view that a screen draws from a snapshot. It has only the current game, in which a hidden item is 0. */
export function viewOf(
  { game: { order, wins, ...rest }, shares, over }: RoomSnapshot,
  plan: EveningSettings,
): EveningView {
  const settings = shares ? { ...plan, games: withShareAmounts(plan.games, shares) } : plan;
  const stages = settings.games[rest.number - 1].stages.map(({ pattern, prize }, stage) => ({
    pattern: patternIn(variantOf(settings), pattern),
    prize,
    wins: wins[stage],
    won: wins[stage].some(({ sharesPrize }) => sharesPrize),
  }));
  const game: GameView = { ...rest, calls: order, stages, cards: "", can: NO_MOVES };
  return { settings, games: [game], game, stage: stages[game.stageNumber - 1], over };
}
