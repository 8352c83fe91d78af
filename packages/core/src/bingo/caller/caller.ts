import { attempt, checkWholeNumber, InputError, PressGuard, Watched } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { bingoCalls, CardSet, freshSetCode, parseSetCode } from "../cards/index.ts";
import {
  type BingoEvening,
  canRemove,
  changesAfterWord,
  type Draft,
  holderOf,
  type Move,
  PACE,
  type SavedEvening,
  shownCalls,
  usualManner,
  verdictOf,
} from "../evening/index.ts";
import { variantOf } from "../variants/index.ts";
import {
  BACK_TO_THE_GAME,
  type CallerAction,
  CHANGE_NOTHING_SAVED,
  CLOSE_A_STAGE,
  IN_THE_SET_UP,
  LEAVE_AUTO_CALL_ON,
} from "./actions.ts";
import { AutoCall } from "./auto-call.ts";
import {
  askAboutLatecomers,
  changeSeat,
  checkClaims,
  letLatecomersIn,
  type RoomNews,
  seatPlayers,
} from "./live-room.ts";
import { PhoneClaims, type PhoneVerdict } from "./phone-claims.ts";
import { sceneOf } from "./scene.ts";
import { canSetUp, draftOfEvening, editedDraft, eveningOf } from "./set-up.ts";
import type { CallerSnapshot, EveningPart, HostPart, Question } from "./snapshot.ts";
import { Treasurer } from "./treasurer.ts";
import type { HostNotes, World } from "./world.ts";

/** Runs an evening with no screen, from its set-up to its last game: actions in, snapshots out. */
export class Caller {
  readonly #world: World;
  readonly #auto: AutoCall;
  readonly #guard: PressGuard;
  readonly #phones: PhoneClaims;
  readonly #treasurer: Treasurer;
  readonly #watched: Watched<CallerSnapshot>;
  readonly #spareSet = freshSetCode();
  readonly #host: Omit<HostPart, "accounts" | "auto" | "unsaved">;
  #evening: BingoEvening;
  #latest: EveningPart["latest"] = null;
  /** A check from before a resume is off show, until its claim is opened again. */
  #hidesCheck = true;
  #warnings: Fact[] = [];
  /** The step that the question is about. */
  #ifYes: (() => void) | null = null;
  #shown: Promise<void> = Promise.resolve();
  #savesAskedFor = 0;

  /** Writes nothing until the first change. With a draft in the notes, the evening is still being set up. */
  constructor(
    evening: BingoEvening,
    world: World,
    { pace = usualManner(evening.view().settings).pace, draft, scene, claims = [] }: Partial<HostNotes> = {},
  ) {
    const { begun, can } = evening.view().game;
    const reread = draft && attempt(() => eveningOf(draft, evening.cardsOut()));
    const draftProblem = reread?.ok === false ? reread.error : null;
    this.#evening = evening;
    this.#world = world;
    this.#auto = new AutoCall(begun && can.call ? "paused" : "off", world.clock, () => this.#try({ type: "call" }));
    this.#guard = new PressGuard(world.doublePressMs);
    this.#phones = new PhoneClaims(claims, world.clock, () => this.#saveAndShow(false, false));
    this.#host = {
      draft: draft ?? null,
      draftProblem,
      pace,
      scene: scene ?? null,
      open: null,
      question: null,
      typedWord: "",
      refusal: null,
    };
    this.#treasurer = new Treasurer({
      clock: world.clock,
      asks: world.asks,
      doublePressMs: world.doublePressMs,
      evening: () => this.#evening,
      hasStarted: () => this.#host.draft === null,
      save: async () => (await this.#saveAndShow(true, false)).unsaved,
    });
    const { accounts } = this.#treasurer;
    this.#watched = new Watched<CallerSnapshot>({
      ...this.#eveningPart(),
      ...this.#host,
      accounts,
      auto: this.#auto.state,
      unsaved: null,
    });
  }

  /** The same object until something changes. */
  readonly snapshot = (): CallerSnapshot => this.#watched.snapshot();

  /** Calls the listener after each change, until the function that it returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.#watched.subscribe(listener);

  /**
   * Does what a form or a line asks.
   * @returns The snapshot that shows it, once it has been saved.
   * @throws {@link InputError} at once if it is refused. The evening is then as it was.
   */
  readonly dispatch = (action: CallerAction): Promise<CallerSnapshot> => {
    const before = this.#latest;
    const isAside = action.type === "save" || (action.type === "auto" && !action.on);
    const ifYes = action.type === "answer" && action.yes ? this.#ifYes : null;
    const changesBefore = this.#changesAfterWord().length;
    this.#host.refusal = null;
    if (!isAside) [this.#host.question, this.#ifYes, this.#warnings] = [null, null, []];
    const done = attempt(ifYes ?? (() => this.#do(action)));
    if (!isAside && action.type !== "remove-game")
      this.#warnings.push(...this.#changesAfterWord().slice(changesBefore));
    // A call may be refused after its typed word was taken.
    const saves =
      this.#latest !== before ||
      (done.ok && !this.#host.question && (ifYes !== null || !CHANGE_NOTHING_SAVED.includes(action.type)));
    const shown = this.#saveAndShow(saves, action.type === "edit" || action.type === "accounts");
    if (!done.ok) throw done.error;
    return shown;
  };

  /**
   * Does what a key or a button asks. A refusal goes into the snapshot.
   * @param control Names a control that must act once if it is hit twice or held down.
   */
  readonly press = (action: CallerAction, control?: string): void => {
    if (control === undefined || this.#guard.admits(control, this.#world.clock.now())) this.#try(action);
  };

  /**
   * Takes in what has happened in the live room. It is not the host's doing, so it closes nothing that the host has
   * open, and only a true claim pauses auto-call.
   * @returns The verdict on each claim, once the seats and the true claims have been saved.
   */
  async hear({ seats, claims }: RoomNews): Promise<PhoneVerdict[]> {
    const [waiting, changesBefore] = [this.#phones.waiting.length, this.#changesAfterWord().length];
    if (seats.length > 0) seatPlayers(this.#evening, seats);
    const verdicts = checkClaims(this.#evening, this.#phones, claims);
    const hasTrueClaim = this.#phones.waiting.length > waiting;
    if (hasTrueClaim) this.#auto.pause();
    const changes = this.#changesAfterWord().slice(changesBefore);
    if (changes.length > 0) this.#warnings = [...this.#warnings, ...changes];
    await (hasTrueClaim || seats.length > 0 ? this.#saveAndShow(true, false) : this.#shown);
    return verdicts;
  }

  /** The evening as it would be saved now. It holds the seed of an open game, so it is for a file and never for a screen. */
  saved(): [evening: SavedEvening, host: HostNotes] {
    const { pace, draft, scene } = this.#host;
    const claims = [...this.#phones.waiting];
    return [
      this.#evening.save(),
      { pace, ...(draft && { draft }), ...(scene && { scene }), ...(claims.length > 0 && { claims }) },
    ];
  }

  /**
   * The current game's whole order, for a music player: `null` with a real cage. It is for the host's eyes only, and a
   * lucky word that comes later changes it.
   */
  playOrder(): string[] | null {
    const { settings, games } = this.#evening.save();
    const [{ seed, word }, variant] = [games[games.length - 1], variantOf(settings)];
    return seed === null ? null : bingoCalls(seed, { ...variant.kind, word }).calls.map(variant.nameOf);
  }

  /** Keeps auto-call waiting while the room listens to a song. The pace then counts from the song's end. */
  holdAutoCall(isHeld: boolean): void {
    this.#auto.hold(isHeld, this.#host.pace);
  }

  /** Stops auto-call, and resolves once every change so far has been saved and shown. */
  settle(): Promise<CallerSnapshot> {
    return this.dispatch({ type: "auto", on: false });
  }

  #try(action: CallerAction): void {
    const done = attempt(() => this.dispatch(action));
    if (done.ok) return;
    this.#auto.pause();
    this.#host.refusal = done.error.message;
    this.#showHostPart();
  }

  #do(action: CallerAction): void {
    const { type } = action;
    const isPause = type === "auto" && !action.on;
    if (this.#host.draft && !IN_THE_SET_UP.includes(type) && !isPause) throw new InputError({ code: "not-started" });
    if (isPause || !LEAVE_AUTO_CALL_ON.includes(type)) this.#auto.pause();
    if (!isPause) this.#apply(action);
    if (BACK_TO_THE_GAME.includes(type)) this.#host.open = null;
  }

  #apply(action: CallerAction): void {
    const host = this.#host;
    switch (action.type) {
      case "edit": {
        const draft = editedDraft(this.#draft(), action.changes, this.#evening);
        if (action.strict && !host.draftProblem) eveningOf(draft, this.#evening.cardsOut());
        if (!draft.careHome !== !host.draft?.careHome) host.pace = usualManner(draft).pace;
        this.#setUp(draft);
        break;
      }
      case "start":
        this.#evening = eveningOf(this.#draft(), this.#evening.cardsOut());
        host.draft = null;
        this.#latest = { type: "start" };
        break;
      case "set-up":
        if (!this.#canSetUp()) throw new InputError({ code: "already-started" });
        this.#setUp(draftOfEvening(this.#evening, this.#spareSet));
        break;
      case "plan":
        this.#evening.replan(action.games);
        break;
      case "hand-out":
        if (host.draft && action.order.to === "room") throw new InputError({ code: "not-started" });
        this.#changeLedger((evening) => evening.handOut(action.order, this.#now(), this.#spareSet), true);
        break;
      case "take-back":
        this.#changeLedger((evening) => evening.takeBack(action.handOut));
        break;
      case "accounts":
        this.#treasurer.edit(action.changes, action.strict);
        break;
      case "reprice": {
        const [effects, step] = this.#treasurer.repricing();
        this.#ask({ title: { code: "ask-reprice" }, effects, yes: { code: "yes-reprice" } }, step);
        break;
      }
      case "add-raffle":
        this.#treasurer.addRaffle(action.after, action.draft);
        break;
      case "move-raffle":
        this.#treasurer.moveRaffle(action.raffle, action.after);
        break;
      case "remove-raffle":
        this.#treasurer.removeRaffle(action.raffle);
        if (host.scene?.type === "raffle") host.scene = null;
        break;
      case "seat":
        changeSeat(this.#evening, this.#phones, action.seat, action.change);
        break;
      case "let-in":
        this.#ask(askAboutLatecomers(this.#evening), () => letLatecomersIn(this.#evening));
        break;
      case "accept-claims":
        this.#acceptClaims();
        break;
      case "dismiss-claims":
        this.#phones.clear();
        break;
      case "type-word":
        // Keys can come while the entered word is being saved, and a second word would refuse every call.
        if (this.#evening.view().game.can.word) host.typedWord = action.text;
        break;
      case "accept":
        this.#accept(action.name);
        break;
      case "play-on":
        this.#hidesCheck = true;
        break;
      case "close-stage":
        this.#do(this.#evening.view().game.can["next-stage"] ? { type: "next-stage" } : { type: "open", panel: "end" });
        break;
      case "next-game":
        this.#nextGame();
        break;
      case "remove-game":
        this.#evening.removeGame();
        break;
      case "auto":
        this.#startAutoCall();
        break;
      case "pace":
        host.pace = checkWholeNumber(action.seconds, PACE);
        if (this.#auto.state === "on") this.#auto.wait(host.pace);
        break;
      case "scene":
        host.scene =
          action.scene && sceneOf(action.scene, this.#world.clock.now(), (it) => this.#treasurer.placeOf(it));
        break;
      case "open":
        host.open = action.panel;
        // The last card must not pass for the next claim's, unless it still waits for the host.
        if (action.panel === "claim" || action.panel === "read-back")
          this.#hidesCheck = !verdictOf(this.#evening.view())?.offer;
        break;
      case "save":
      case "answer":
        break;
      case "award":
        if (this.#world.asks && !action.name?.trim() && !action.card)
          throw new InputError({ code: "winner-missing" }, "name");
        this.#play(action);
        break;
      default:
        this.#play(action);
        break;
    }
  }

  #canSetUp(): boolean {
    return canSetUp(this.#evening) && !this.#treasurer.hasSealed;
  }

  #acceptClaims(): void {
    const moves = this.#phones.waiting.map((claim): Move => ({ type: "claim", ...claim }));
    if (moves.length === 0) throw new InputError({ code: "nothing-to-accept" });
    if (this.#phones.awaitsTies && this.#world.asks) throw new InputError({ code: "ties-may-come" });
    this.#makeOrAsk(moves, () => {
      for (const move of moves) this.#latest = this.#evening.make(move);
      [this.#hidesCheck, this.#host.scene] = [false, null];
    });
  }

  /** Makes moves at once, unless they change a share or pass over a true claim. */
  #makeOrAsk(moves: readonly Move[], make: () => void, game?: number): void {
    const [{ type }] = moves;
    const passedOver = CLOSE_A_STAGE.includes(type) && game === undefined ? this.#phones.waiting : [];
    const effects = [
      ...this.#evening.preview(moves, game),
      ...passedOver.map(({ card, name }): Fact => ({ code: "claim-passed-over", card, name })),
    ];
    if (effects.length === 0 && type !== "withdraw") make();
    else if (passedOver.length > 0)
      this.#ask({ title: { code: "ask-pass-over" }, effects, yes: { code: "yes-pass-over" } }, make);
    else this.#ask({ title: { code: "ask-move", move: type }, effects, yes: { code: "yes-move", move: type } }, make);
  }

  #draft(): Draft {
    if (this.#host.draft === null) throw new InputError({ code: "already-started" });
    return this.#host.draft;
  }

  #setUp(draft: Draft): void {
    const evening = attempt(() => eveningOf(draft, this.#evening.cardsOut()));
    if (evening.ok) this.#evening = evening.value;
    Object.assign(this.#host, { draft, draftProblem: evening.ok ? null : evening.error });
  }

  /** In the set-up the cards in play are a setting, and only afterwards a move. */
  #changeLedger(change: (evening: BingoEvening) => void, isHandOut = false): void {
    if (this.#host.draft === null) {
      change(this.#evening);
      return;
    }
    const draft = { ...this.#host.draft, ...(isHandOut && { hasSet: true }) };
    // Taking cards back is the cure for a draft that would make them useless, so only a hand-out needs a sound one.
    const evening = isHandOut ? eveningOf(draft, this.#evening.cardsOut()) : this.#evening;
    change(evening);
    this.#evening = evening;
    const { stock, inPlay } = evening.cardsOut();
    // Books that are out keep their pages, however many games are added.
    const bookPages = draft.bookPages.trim() || String(stock.bookPages ?? "");
    this.#setUp({
      ...draft,
      bookPages,
      cards: draft.cards.trim() && draft.set.trim().toUpperCase() === stock.set ? inPlay : draft.cards,
    });
  }

  /** Takes a step at once where nobody is asked, and otherwise when the host says yes. */
  #ask(question: Question, step: () => void): void {
    if (!this.#world.asks) {
      step();
      this.#warnings.push(...question.effects);
      return;
    }
    this.#auto.pause();
    [this.#host.question, this.#ifYes] = [question, step];
  }

  #nextGame(): void {
    const open = (): void => {
      this.#evening.nextGame();
      seatPlayers(this.#evening);
      this.#latest = { type: "next-game" };
    };
    if (this.#evening.view().over)
      this.#ask({ title: { code: "ask-extra-game" }, effects: [], yes: { code: "yes-extra-game" } }, open);
    else open();
  }

  #play({ game, ...typed }: Move & { game?: number }): void {
    const word = this.#host.typedWord.trim();
    if (typed.type === "call" && word !== "") this.#play({ type: "word", word });
    const isCheck = typed.type === "claim" || typed.type === "read-back";
    // A check that is refused leaves no older verdict standing.
    if (isCheck) this.#hidesCheck = true;
    const move = this.#withHolder(typed);
    if (move.type === "call") this.#warnings.push(...this.#treasurer.warningsBefore(this.#evening.view()));
    const make = (): void => {
      const [wasBegun, logged] = [this.#evening.view().games[0].begun, this.#evening.make(move, game)];
      if (!wasBegun) this.#evening.dateIfBegun(this.#now());
      this.#latest = logged;
      if (game === undefined) this.#host.scene = null;
      if (isCheck) this.#hidesCheck = false;
      if (move.type === "word" || move.type === "end") this.#host.typedWord = "";
      if (move.type === "call") this.#phones.noteCall();
      if (CLOSE_A_STAGE.includes(move.type)) this.#phones.clear();
      if (move.type === "call" && this.#auto.state === "on") this.#auto.wait(this.#host.pace);
    };
    this.#makeOrAsk([move], make, game);
  }

  #withHolder(move: Move): Move {
    const out = this.#evening.cardsOut();
    if (move.type !== "claim" && move.type !== "award") return move;
    // The move itself refuses a wrong id.
    const card = attempt(() => new CardSet(out.stock.set ?? "", out.stock).cardById(move.card ?? ""));
    if (!card.ok) return move;
    // A card whose phone has claimed already was in time, however long the host takes to type its id.
    const onCall = this.#phones.waiting.find((claim) => claim.card === card.value.id)?.onCall;
    return { ...(move.type === "claim" && { onCall }), ...move, name: move.name || holderOf(out, card.value.number) };
  }

  #accept(name?: string): void {
    const move = this.#hidesCheck ? undefined : verdictOf(this.#evening.view())?.offer?.move;
    if (!move) throw new InputError({ code: "nothing-to-accept" });
    this.#play({ ...move, ...(name && { name }) });
  }

  #changesAfterWord(): Fact[] {
    return changesAfterWord(this.#evening.view().game);
  }

  #now(): string {
    return new Date(this.#world.clock.now()).toISOString();
  }

  #startAutoCall(): void {
    const { settings, game } = this.#evening.view();
    if (settings.cage) throw new InputError({ code: "cage-has-no-auto" });
    if (!game.can.call) throw new InputError({ code: "auto-has-no-balls" });
    this.#do({ type: "play-on" });
    this.#auto.wait(this.#host.pace);
  }

  #eveningPart(): EveningPart {
    this.#treasurer.update();
    const view = this.#evening.view();
    const { settings } = view;
    if (this.#hidesCheck) view.game.check = null;
    const stock = { ...settings, set: settings.set ?? this.#spareCode() };
    return {
      ...this.#evening.cardsOut(),
      ...this.#treasurer.part(view),
      view,
      variant: variantOf(settings),
      calls: shownCalls(view.game, variantOf(settings)),
      canSetUp: this.#canSetUp(),
      canRemoveGame: canRemove(view.game),
      warnings: this.#warnings,
      phoneClaims: this.#phones.review(this.#evening),
      awaitsTies: this.#phones.awaitsTies,
      verdict: verdictOf(view),
      stock,
      latest: this.#latest,
    };
  }

  /** In the set-up it is the code in the draft, if that can be read. */
  #spareCode(): string {
    const typed = attempt(() => parseSetCode(this.#host.draft?.set ?? ""));
    return typed.ok ? typed.value : this.#spareSet;
  }

  /** An edit gives way to any save that waits behind it, since keys come faster than megabytes of pictures are written. */
  #saveAndShow(saves: boolean, isEdit: boolean): Promise<CallerSnapshot> {
    const turn = saves ? ++this.#savesAskedFor : null;
    const part = this.#eveningPart();
    const [saved, hasStarted] = [saves && this.saved(), this.#host.draft === null];
    if (!part.view.game.can.call) this.#auto.switchOff();
    this.#showHostPart();
    this.#shown = this.#shown.then(async () => {
      if (isEdit && saved && turn !== this.#savesAskedFor) return;
      const unsaved = saved ? await this.#world.save(...saved) : this.snapshot().unsaved;
      this.#watched.show({ ...part, unsaved, ...(hasStarted && this.#host.draft === null && { draft: null }) });
    });
    return this.#shown.then(this.snapshot);
  }

  /** The set-up stays on show until the first seal is saved. */
  #showHostPart(): void {
    const { accounts } = this.#treasurer;
    this.#watched.show({
      ...this.#host,
      accounts,
      draft: this.#host.draft ?? this.snapshot().draft,
      auto: this.#auto.state,
    });
  }
}
