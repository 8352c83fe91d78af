import { checkCall, checkWholeNumber, InputError } from "../../base/index.ts";
import type { Language } from "../../languages/index.ts";
import type { CurrencyCode, Rounding } from "../../money/index.ts";
import { freshSeed, parseSeed } from "../../random/index.ts";
import { type Fact, say } from "../../words/index.ts";
import type { Fundraiser } from "./accounts.ts";
import { BingoGame } from "./bingo-game.ts";
import { seedOfGame } from "./draw.ts";
import { FileSpace } from "./file-space.ts";
import {
  type CardOrder,
  type CardsOut,
  inPlayAfter,
  inPlayWith,
  inPlayWithout,
  type Ledger,
  latestRoom,
  planHandOuts,
} from "./ledger.ts";
import type { LoggedMove, Move, MoveOf } from "./moves.ts";
import { ALWAYS_FIT } from "./open-moves.ts";
import type { Judgement } from "./referee.ts";
import { resultsOf, type SavedEvening } from "./saved-evening.ts";
import type { RoomBlock } from "./seats.ts";
import {
  checkEveningSettings,
  copyOfSettings,
  type EveningChoices,
  type EveningSettings,
  type GameChoices,
  type GamePlan,
} from "./settings.ts";
import { encoreOf, hasShares, repriced, rulesOf } from "./shares.ts";
import type { EveningView, GameView } from "./view.ts";
import { shareChanges } from "./warnings.ts";

/** Whether the current game can be taken out of its evening. */
export function canRemove({ number, begun, word }: GameView): boolean {
  return number > 1 && !begun && word === "";
}

/** Where an evening's seeds come from. With neither, each game gets a fresh seed and a seal that means something. */
export interface EveningOptions {
  /** A typed seed, for a replay or a lesson. It is the first game's seed, and the later ones follow from it. */
  seed?: string;
  /** @internal The fresh seeds that a saved evening had, game by game. */
  savedSeeds?: readonly (string | null)[];
  /** @internal The cards that are out. Without it, any card of the set may be. */
  ledger?: Ledger;
  /** @internal */
  startedAt?: string;
  /** @internal */
  fundraiser?: Fundraiser;
}

/**
 * A bingo caller for one game or a whole evening. A refused move throws a `RangeError` and changes nothing.
 * @example
 * const evening = new BingoEvening({ set: "FALL26" });
 * evening.play({ type: "call" });
 * evening.play({ type: "claim", card: "417B" });
 * console.log(evening.view().game.check);
 */
export class BingoEvening {
  /** @internal Its accounts and raffles, which it only carries. A `Caller` works on them. */
  fundraiser: Fundraiser;
  readonly #options: EveningOptions;
  #games: BingoGame[] = [];
  #settings: EveningSettings;
  #ledger: Ledger;
  #startedAt: string | undefined;
  readonly #space = new FileSpace();

  /** Opens the first game. */
  constructor(choices: EveningChoices = {}, options: EveningOptions = {}) {
    checkCall("new BingoEvening", choices, options);
    this.#settings = checkEveningSettings(choices);
    this.#options = { ...options };
    this.#ledger = options.ledger ?? { earlierCards: this.#settings.set !== null, handOuts: [] };
    this.#startedAt = options.startedAt;
    this.fundraiser = options.fundraiser ?? {};
    this.#space.add(this.#ledger.handOuts);
    if (this.#settings.cage && options.seed !== undefined) {
      throw new InputError({ code: "cage-takes-no-seed" }, "seed");
    }
    this.#open(this.#settings.cards);
  }

  /**
   * Makes a move.
   * @param options `game` names an earlier game, counted from 1, whose winners are to be put right.
   * @returns The move as it was logged, with the ball or the verdict. If it changed anyone's share, `warnings` say how.
   */
  play(move: Move, options: { game?: number } = {}): LoggedMove & { warnings?: string[] } {
    checkCall("evening.play", move, options);
    const game = this.#gameFor(move, options.game);
    const before = game.hasWins && game.view();
    const logged = this.#enter(game, move);
    const warnings = before ? shareChanges(before, game.view(), this.#settings.currency).map(say) : [];
    return warnings.length === 0 ? logged : { ...logged, warnings };
  }

  /** @internal {@link play} without its warnings, for a replay or a caller that has asked already. */
  make(move: Move, game?: number): LoggedMove {
    return this.#enter(this.#gameFor(move, game), move);
  }

  /** @internal What some moves would do to the shares. It changes nothing, but is refused as they would be. */
  preview(moves: readonly Move[], number?: number): Fact[] {
    const game = this.#gameFor(moves[0], number);
    if (!game.hasWins && moves[0].type !== "withdraw") return [];
    const trial = game.under(game.start.settings);
    for (const move of moves) trial.play(move);
    return shareChanges(game.view(), trial.view(), this.#settings.currency);
  }

  /** @internal What a claim in the current game would come to. It changes nothing. */
  judge(move: MoveOf<"claim">): Judgement {
    return this.#current.judge(move);
  }

  /** Opens the next game, with the same cards in play. If none is planned, it is like the last. */
  nextGame(): void {
    const { over, cards } = this.#current.view();
    if (!over) throw new InputError({ code: "game-still-open" });
    const { games } = this.#settings;
    if (games.length === this.#games.length) this.replan([...games, encoreOf(games[games.length - 1])]);
    this.#open(cards);
  }

  /**
   * Replaces the evening's list of games. Those that have begun must stay as they are. A current game
   * that has not begun may change, and keeps its seal and word.
   */
  replan(games: readonly GameChoices[]): void {
    checkCall("evening.replan", games);
    const typed = checkEveningSettings({ ...this.#settings, games }).games;
    const current = this.#current;
    const { begun, number, word } = current.view();
    const fixed = this.#settings.games.slice(0, begun ? number : number - 1);
    if (games.length < number || rulesOf(typed.slice(0, fixed.length)) !== rulesOf(fixed)) {
      throw new InputError({ code: "game-has-begun" }, "games");
    }
    const settings = { ...this.#settings, games: [...fixed, ...typed.slice(fixed.length)] };
    if (begun) {
      this.#settings = settings;
      return;
    }
    const [before, after] = [current.start.settings, settings].map((it) => it.games[number - 1]);
    const replanned = current.under(settings);
    if (word !== "" && rulesOf([before]) !== rulesOf([after])) this.#enter(replanned, { type: "replanned", before });
    this.#games[number - 1] = replanned;
    this.#settings = settings;
  }

  /** @internal */
  get currency(): CurrencyCode {
    return this.#settings.currency;
  }

  /** @internal */
  get language(): Language {
    return this.#settings.language ?? "en";
  }

  /**
   * @internal Works out the prizes that are shares of the takings.
   * @param alsoWon Whether to change those of stages that are won or closed.
   */
  reprice(takings: number, rounding: Rounding, alsoWon: boolean): void {
    if (!hasShares(this.#settings.games)) return;
    const games = repriced(this.#settings.games, takings, rounding, alsoWon ? [] : this.view().games);
    [this.#games, this.#settings] = [this.#gamesUnder(games), { ...this.#settings, games }];
  }

  /** @internal Whether any share has another amount than these takings give. */
  hasStaleShares(takings: number, rounding: Rounding): boolean {
    const { games } = this.#settings;
    return JSON.stringify(repriced(games, takings, rounding)) !== JSON.stringify(games);
  }

  /** @internal What it would do to the winners to work every share out again. */
  previewReprice(takings: number, rounding: Rounding): Fact[] {
    const trials = this.#gamesUnder(repriced(this.#settings.games, takings, rounding));
    return trials.flatMap((trial, place) => shareChanges(this.#games[place].view(), trial.view(), this.currency));
  }

  /** @internal Refuses raffles that would leave the evening too large to be saved. */
  checkRoomFor(fundraiser: Fundraiser): void {
    this.#space.check(this.#settings, fundraiser);
  }

  /** @internal Takes the current game out of the evening, which it can be until it has a lucky word or has begun. */
  removeGame(): void {
    const { game } = this.view();
    if (!canRemove(game)) throw new InputError({ code: "game-cannot-go" }, "games");
    this.#games[game.number - 2].listCards(game.cards);
    this.#games = this.#games.slice(0, -1);
    this.#settings = { ...this.#settings, games: this.#settings.games.toSpliced(game.number - 1, 1) };
  }

  /** @internal Notes the time as that at which play began, if it has. */
  dateIfBegun(now: string): void {
    if (this.#current.view().begun) this.#startedAt = now;
  }

  /** @internal The ledger, with what else a hand-out is judged by. */
  cardsOut(): CardsOut {
    return {
      stock: this.#settings,
      ledger: this.#ledger,
      inPlay: this.#current.inPlay,
      firstInPlay: this.#settings.cards,
    };
  }

  /**
   * @internal Enters cards in the ledger, and puts them in play.
   * @param spareSet The set that an evening on shop-bought cards takes up.
   */
  handOut(order: CardOrder, at: string, spareSet: string): void {
    const settings = { ...this.#settings, set: this.#settings.set ?? spareSet };
    const before = { ...this.cardsOut(), stock: settings };
    const entries = planHandOuts(before, order, at);
    this.checkRoomFor(this.fundraiser);
    const games = this.#settings.set === null ? this.#games.map((game) => game.under(settings)) : this.#games;
    games[games.length - 1].listCards(inPlayWith(before, entries));
    this.#games = games;
    this.#space.add(entries);
    this.#settings = settings;
    this.#ledger = { ...this.#ledger, handOuts: [...this.#ledger.handOuts, ...entries] };
  }

  /**
   * @internal Changes the seats of the latest live room, and with them the cards in play.
   * @param latecomers How many it lets into a game whose seats had closed.
   */
  changeRoom({ seats, playing }: RoomBlock, latecomers: number = 0): void {
    const before = latestRoom(this.#ledger);
    if (!before) throw new InputError({ code: "not-live" });
    const after = { ...before, seats, playing };
    const cards = inPlayAfter(this.cardsOut(), before, after);
    if (latecomers > 0) this.make({ type: "let-in", players: latecomers, cards });
    else this.#current.listCards(cards);
    this.#space.add(seats.slice(before.seats.length));
    this.#ledger = { ...this.#ledger, handOuts: this.#ledger.handOuts.map((it) => (it === before ? after : it)) };
  }

  /**
   * @internal Strikes a hand-out from the ledger, and takes its cards out of play.
   * @param which Its place in the ledger, from 1.
   */
  takeBack(which: number | "all"): void {
    const { handOuts } = this.#ledger;
    if (handOuts.length === 0) throw new InputError({ code: "nothing-handed-out" }, "handOut");
    const rule = { name: "The hand-out's number", min: 1, max: handOuts.length, field: "handOut" };
    const returned = which === "all" ? handOuts : [handOuts[checkWholeNumber(which, rule) - 1]];
    const ledger = { ...this.#ledger, handOuts: handOuts.filter((handOut) => !returned.includes(handOut)) };
    this.#current.listCards(inPlayWithout(this.cardsOut(), returned, ledger));
    this.#ledger = ledger;
  }

  /** What a screen may show, as a fresh copy. */
  view(): EveningView {
    const games = this.#games.map((game) => game.view());
    const game = games[games.length - 1];
    const over = game.over && games.length === this.#settings.games.length;
    const [settings, stage, startedAt] = [
      copyOfSettings(this.#settings),
      game.stages[game.stageNumber - 1],
      this.#startedAt,
    ];
    return { settings, ...(startedAt && { startedAt }), games, game, stage, over };
  }

  /** @internal Everything needed to resume, with the seed of an open game. */
  save(): SavedEvening {
    const played = structuredClone({
      typedSeed: this.#options.seed !== undefined,
      ...(this.#startedAt && { startedAt: this.#startedAt }),
      ledger: this.#ledger,
      games: this.#games.map((game) => {
        const view = game.view();
        const { seed } = game.start;
        return {
          seed,
          seal: view.seal,
          word: view.word,
          moves: [...game.log],
          results: resultsOf(view, this.#settings),
        };
      }),
    });
    return { settings: copyOfSettings(this.#settings), ...played, ...this.fundraiser };
  }

  #gameFor(move: Move, number: number = this.#games.length): BingoGame {
    const { length } = this.#games;
    checkWholeNumber(number, { name: "The game", min: 1, max: length, field: "game" });
    // The games after it have started from its list.
    if (number < length && move.type === "cards") throw new InputError({ code: "earlier-game-is-fixed" });
    return this.#games[number - 1];
  }

  #enter(game: BingoGame, move: Move): LoggedMove {
    if (!ALWAYS_FIT.includes(move.type)) this.checkRoomFor(this.fundraiser);
    const logged = game.play(move);
    this.#space.add([logged]);
    return logged;
  }

  #gamesUnder(games: GamePlan[]): BingoGame[] {
    const isSame = (place: number): boolean =>
      JSON.stringify(games[place]) === JSON.stringify(this.#settings.games[place]);
    return this.#games.map((game, place) => (isSame(place) ? game : game.under({ ...this.#settings, games })));
  }

  get #current(): BingoGame {
    return this.#games[this.#games.length - 1];
  }

  #nextSeed(): string | null {
    if (this.#settings.cage) return null;
    const { seed, savedSeeds } = this.#options;
    if (seed === undefined) return parseSeed(savedSeeds?.[this.#games.length] ?? freshSeed());
    return seedOfGame(seed, this.#games.length + 1);
  }

  #open(cards: string): void {
    const [number, typedSeed] = [this.#games.length + 1, this.#options.seed !== undefined];
    this.#games.push(new BingoGame({ settings: this.#settings, number, seed: this.#nextSeed(), typedSeed, cards }));
  }
}
