import type { InputError } from "../../base/index.ts";
import type { ShownRaffle } from "../../raffle/index.ts";
import type { Fact } from "../../words/index.ts";
import type {
  Accounts,
  CardCheck,
  CardsOut,
  Draft,
  EveningSettings,
  EveningView,
  LoggedMove,
  ShownCall,
  ShownVerdict,
} from "../evening/index.ts";
import type { Variant } from "../variants/index.ts";
import type { Panel } from "./actions.ts";
import type { AutoState } from "./auto-call.ts";
import type { Scene } from "./scene.ts";
import type { FundraiserPart } from "./treasurer.ts";

/** Asks whether a step should be taken. */
export interface Question {
  title: Fact;
  /** What it would do, a line for each winner. */
  effects: Fact[];
  /** The words for yes. */
  yes: Fact;
}

/** The part of a snapshot that follows from the evening. It changes only once that has been saved. */
export interface EveningPart extends CardsOut, FundraiserPart {
  /** The public part: all that a projector may be given. */
  view: EveningView;
  variant: Variant;
  /** The current game's calls, as they are shown. */
  calls: ShownCall[];
  /** Whether the host can still go back to the set-up. */
  canSetUp: boolean;
  /** Whether the current game can be taken out again. */
  canRemoveGame: boolean;
  /** What the latest action did that the host should know: to shares, unless asked before, and to the proof. */
  warnings: Fact[];
  /** The true claims from phones that wait for the host. */
  phoneClaims: CardCheck[];
  /** Whether the first of them is so recent that a tie may still come. */
  awaitsTies: boolean;
  /** On the check that is on show. */
  verdict: ShownVerdict | null;
  /** The settings that cards are made by. Without a set of its own, the evening's first hand-out takes up this one. */
  stock: EveningSettings & { set: string };
  /** The latest step of play, as a new object each time, to be announced. */
  latest: LoggedMove | { type: "start" | "next-game" } | null;
}

/** The part of a snapshot that follows the host's hands at once. */
export interface HostPart {
  /** The set-up as it is typed; `null` once the evening has started. */
  draft: Draft | null;
  /** What is wrong with it. The view then shows the last plan that was sound. */
  draftProblem: InputError | null;
  /** As they are typed. */
  accounts: Accounts;
  open: Panel | null;
  /** What must be answered before the last action is taken. It lies over whatever is open. */
  question: Question | null;
  /** What the room is shown in place of the game. */
  scene: Scene | null;
  auto: AutoState;
  pace: number;
  typedWord: string;
  /** Why the latest press was refused. */
  refusal: string | null;
  /** Why the store is behind the game. */
  unsaved: string | null;
}

/** All that a front end shows of an evening. */
export interface CallerSnapshot extends EveningPart, HostPart {}

/** The raffle that the room is shown; `null` if none is, or it is not sealed yet. */
export function raffleOnShow({
  scene,
  raffles,
  view,
}: Pick<CallerSnapshot, "scene" | "raffles" | "view">): ShownRaffle | null {
  if (scene?.type !== "raffle") return null;
  const raffle = raffles[scene.raffle - 1];
  if (!raffle?.view) return null;
  const shown = { ...raffle.view, number: raffle.number, count: raffles.length };
  return view.settings.careHome
    ? { ...shown, careHome: true, hidesSeal: !scene.showsSeal && shown.word === "" }
    : shown;
}
