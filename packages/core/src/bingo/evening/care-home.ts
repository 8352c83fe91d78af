import { range } from "../../base/index.ts";
import type { BallCount, CallStyle } from "../variants/index.ts";
import { DEFAULT_PACE, type EveningSettings, type GamePlan } from "./settings.ts";

type Audience = Pick<EveningSettings, "careHome">;

/** How an evening is called, until its host says otherwise. */
export interface Manner extends Required<CallStyle> {
  /** The seconds between automatic calls. */
  pace: number;
  speak: boolean;
  /** As a share of a voice's own speed. */
  speed: number;
  twice: boolean;
}

/** The kind that a care home starts with: its nine squares have room for the largest numbers. */
export const CARE_HOME_BALLS: BallCount = 30;

/** The games that it starts with. At its pace none can take eight minutes. */
export function careHomeGames(): GamePlan[] {
  return range(1, 3).map(() => ({
    stages: ["line", "coverall"].map((pattern) => ({ pattern, prize: null })),
    passOver: false,
  }));
}

/** How a hall, or a care home, is called. */
export function usualManner({ careHome }: Audience): Manner {
  return careHome
    ? { pace: 15, speak: true, speed: 0.75, twice: true, spellDigits: true, nicknames: false }
    : { pace: DEFAULT_PACE, speak: false, speed: 0.9, twice: false, spellDigits: false, nicknames: false };
}

/**
 * Whether the room is told of the seal, the seed and the proof. A care home's draw is sealed like any other.
 * @param isAsked Whether the host has asked for this game's seal.
 */
export function tellsOfSeals(
  { settings, game }: { settings: Audience; game: { word: string } },
  isAsked?: boolean,
): boolean {
  return !settings.careHome || Boolean(isAsked) || game.word !== "";
}
