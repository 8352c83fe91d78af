import { attempt, checkWholeNumber, InputError } from "../../base/index.ts";
import { isUnpriced } from "../../money/index.ts";
import {
  EMPTY_RAFFLE,
  type KeptRaffle,
  type RaffleDraft,
  RaffleHost,
  type RaffleView,
  type RaffleWorld,
  raffleTitle,
} from "../../raffle/index.ts";
import { type Fact, say } from "../../words/index.ts";
import {
  type Accounts,
  type AccountsReading,
  type BingoEvening,
  checkAccounts,
  EMPTY_ACCOUNTS,
  type EveningView,
  type Fundraiser,
  GAME_COUNT,
  type RaffleFigures,
  readAccounts,
  type Statement,
  statementOf,
} from "../evening/index.ts";

/** A raffle of an evening, as a front end lists it. */
export interface EveningRaffle {
  /** From 1. */
  number: number;
  /** Its own, or else `Raffle`. */
  title: string;
  /** The game that it follows, or 0. */
  after: number;
  /** Whether the evening has come to it, and it is not over. */
  isDue: boolean;
  /** All that a projector may be given; `null` until it is sealed. */
  view: RaffleView | null;
  /** Sets it up and draws it. What it saves goes into the evening. */
  host: RaffleHost;
}

/** The part of a snapshot that is about money and raffles. */
export interface FundraiserPart {
  raffles: EveningRaffle[];
  /** What the accounts come to. Its `mistakes` include those of the raffles' sales, as `raffle-N`. */
  figures: AccountsReading;
  /** `null` while there is a mistake. */
  statement: Statement | null;
  /** The same for a screen, with the amounts in its notes written in a reader's way. Files are in English. */
  statementIn(locale: string): Statement | null;
  /** Whether a game that is won has a share of the takings that no longer fits them. */
  canReprice: boolean;
}

/** What a {@link Treasurer} needs of its caller. */
interface Office extends Pick<RaffleWorld, "clock" | "asks" | "doublePressMs"> {
  evening(): BingoEvening;
  hasStarted(): boolean;
  save(): Promise<string | null>;
}

const MOST_RAFFLES = 10;

/** Keeps an evening's accounts and raffles, and works out its shares of the takings. */
export class Treasurer {
  readonly #office: Office;
  #accounts: Accounts | undefined;
  #raffles: { after: number; host: RaffleHost }[];

  constructor(office: Office) {
    const { accounts, raffles = [] } = office.evening().fundraiser;
    [this.#office, this.#accounts] = [office, accounts];
    this.#raffles = raffles.map(({ after, ...kept }) => ({ after, host: this.#hostOf(kept) }));
  }

  get accounts(): Accounts {
    return this.#accounts ?? EMPTY_ACCOUNTS;
  }

  /** Whether a raffle is sealed, after which the currency cannot change. */
  get hasSealed(): boolean {
    return this.#raffles.some(({ host }) => host.view() !== null);
  }

  /** @param strict Whether a change that adds a mistake is refused. */
  edit(changes: Partial<Accounts>, strict: boolean = false): void {
    const [accounts, before] = [{ ...this.accounts, ...changes }, strict && this.part().figures.mistakes];
    checkAccounts(accounts);
    if (before) {
      const { mistakes } = this.part(undefined, accounts).figures;
      const added = Object.keys(mistakes).find((field) => mistakes[field].message !== before[field]?.message);
      if (added) throw mistakes[added];
    }
    this.#accounts = accounts;
  }

  addRaffle(after: number, draft: Partial<RaffleDraft> = {}): void {
    if (this.#raffles.length === MOST_RAFFLES) throw new InputError({ code: "too-many-raffles", limit: MOST_RAFFLES });
    const kept = { after: checkAfter(after), draft: { ...EMPTY_RAFFLE, ...draft } };
    this.#office
      .evening()
      .checkRoomFor({ accounts: this.#accounts, raffles: [...(this.#saved().raffles ?? []), kept] });
    this.#raffles = [...this.#raffles, { after, host: this.#hostOf(kept) }];
  }

  moveRaffle(number: number, after: number): void {
    this.#raffles[this.placeOf(number)].after = checkAfter(after);
  }

  removeRaffle(number: number): void {
    const place = this.placeOf(number);
    if (this.#raffles[place].host.view()) throw new InputError({ code: "raffle-cannot-go" }, "raffle");
    this.#raffles = this.#raffles.toSpliced(place, 1);
  }

  /** @throws {@link InputError} if the evening has no raffle with this number. */
  placeOf(number: number): number {
    const { length } = this.#raffles;
    if (length === 0) throw new InputError({ code: "no-raffles-yet" }, "raffle");
    return checkWholeNumber(number, { name: "The raffle's number", min: 1, max: length, field: "raffle" }) - 1;
  }

  /** Brings the evening up to date after any change: what it carries, and the shares of the stages that nobody has won. */
  update(): void {
    const evening = this.#office.evening();
    evening.fundraiser = this.#saved();
    const { cardTakings, rounding, mistakes } = this.#read();
    if (Object.keys(mistakes).length === 0) evening.reprice(cardTakings, rounding, false);
    for (const { host } of this.#raffles) host.reread();
  }

  /** What it would do to the winners to work every share out again, and the way to do so. */
  repricing(): [effects: Fact[], step: () => void] {
    const [evening, { cardTakings, rounding, mistakes }] = [this.#office.evening(), this.#read()];
    for (const mistake of Object.values(mistakes)) throw mistake;
    if (!evening.hasStaleShares(cardTakings, rounding)) throw new InputError({ code: "shares-up-to-date" });
    return [evening.previewReprice(cardTakings, rounding), () => evening.reprice(cardTakings, rounding, true)];
  }

  /** What the host should be told before the current game's first ball. */
  warningsBefore({ game }: EveningView): Fact[] {
    const isForNothing = game.stages.some(({ prize }) => isUnpriced(prize));
    return isForNothing && game.calls.length === 0 ? [{ code: "share-of-nothing" }] : [];
  }

  part(view: EveningView = this.#office.evening().view(), accounts: Accounts = this.accounts): FundraiserPart {
    const reading = this.#read(accounts);
    const played = view.games.filter(({ over }) => over).length;
    const count = this.#raffles.length;
    const figures: RaffleFigures[] = [];
    const raffles = this.#raffles.map(({ after, host }, place): EveningRaffle => {
      const [number, drawn, { draft, reading: read }] = [place + 1, host.view(), host.snapshot()];
      const title = raffleTitle({ title: draft.title, number, count }, say);
      const mistake = read.mistakes.price ?? read.mistakes.takings;
      if (mistake) reading.mistakes[`raffle-${number}`] = mistake;
      figures.push({ ...read, title, view: drawn, amounts: host.saved().amounts ?? [] });
      const isDue = this.#office.hasStarted() && !drawn?.over && (played >= after || view.over);
      return { number, title, after, isDue, view: drawn, host };
    });
    const isSound = Object.keys(reading.mistakes).length === 0;
    const made = (locale: string): Statement => statementOf({ view, accounts, reading, raffles: figures, locale });
    const statement = isSound ? attempt(() => made("en")) : null;
    if (statement?.ok === false) reading.mistakes[statement.error.field ?? "lines"] = statement.error;
    const canReprice = isSound && this.#office.evening().hasStaleShares(reading.cardTakings, reading.rounding);
    return {
      raffles,
      figures: reading,
      statement: statement?.ok ? statement.value : null,
      statementIn: (locale) => (statement?.ok ? made(locale) : null),
      canReprice,
    };
  }

  #read(accounts: Accounts = this.accounts): AccountsReading {
    const evening = this.#office.evening();
    return readAccounts(accounts, evening.cardsOut(), evening.currency);
  }

  /** With one raffle as it would become, if that is given. */
  #saved(changed?: RaffleHost, kept?: KeptRaffle): Fundraiser {
    const raffles = this.#raffles.map(({ after, host }) => ({
      after,
      ...((host === changed && kept) || host.saved()),
    }));
    return { ...(this.#accounts && { accounts: this.#accounts }), ...(raffles.length > 0 && { raffles }) };
  }

  #hostOf(kept: KeptRaffle): RaffleHost {
    const office = this.#office;
    const host: RaffleHost = new RaffleHost(kept, {
      ...office,
      money: () => {
        const { currency, language } = office.evening();
        return { currency, language, rounding: this.#read().rounding, hasAccounts: true };
      },
      hidesSeal: () => Boolean(office.evening().view().settings.careHome),
      admit: (next) => {
        if (next.sealed && !office.hasStarted()) throw new InputError({ code: "raffle-before-start" });
        const { roundTo } = this.#read().mistakes;
        if (roundTo && next.sealed && !host.view()) throw roundTo;
        office.evening().checkRoomFor(this.#saved(host, next));
      },
    });
    return host;
  }
}

function checkAfter(game: number): number {
  return checkWholeNumber(game, {
    name: "The game that a raffle follows",
    min: 0,
    max: GAME_COUNT.max,
    field: "after",
  });
}
