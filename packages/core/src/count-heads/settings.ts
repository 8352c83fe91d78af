import { checkWholeNumber, InputError, LIMITS, parseWholeNumber, type WholeNumberRule } from "../base/index.ts";
import { formatCount } from "../words/index.ts";

/** The three choices that set up a game of Count Heads. */
export interface CountHeadsSettings {
  /** How many pieces fit in the piggy bank: 1 to 10,000. */
  capacity: number;
  /** How many it starts each round with: 1 to the capacity. */
  initial: number;
  /** How many turns are played, by both players together: 1 to 1,000. */
  rounds: number;
}

/** What a screen starts with. */
export const DEFAULT_SETTINGS: Readonly<CountHeadsSettings> = { capacity: 10, initial: 6, rounds: 4 };

/** The plain game's questions, in the order of asking. */
export const SETTING_QUESTIONS: Readonly<Record<keyof CountHeadsSettings, string>> = {
  capacity: "How many coins/bills can fit in your piggy bank?",
  initial: "How many coins/bills should the computer put in your piggy bank?",
  rounds: "How many rounds should we play?",
};

/** What each setting may be by itself, before it is held against the others. */
export const SETTING_RULES: Readonly<Record<keyof CountHeadsSettings, WholeNumberRule>> = {
  capacity: { name: "The capacity", min: 1, max: LIMITS.capacity, field: "capacity" },
  initial: { name: "The number of pieces to start with", min: 1, max: LIMITS.capacity, field: "initial" },
  rounds: { name: "The number of rounds", min: 1, max: LIMITS.rounds, field: "rounds" },
};

/**
 * Checks settings, and returns a copy with nothing else in it.
 * @throws {@link InputError}, with the setting's name as its field.
 */
export function checkSettings({ capacity, initial, rounds }: CountHeadsSettings): CountHeadsSettings {
  checkWholeNumber(capacity, SETTING_RULES.capacity);
  checkWholeNumber(initial, { ...SETTING_RULES.initial, max: capacity });
  checkWholeNumber(rounds, SETTING_RULES.rounds);
  if (capacity * rounds > LIMITS.capacityTimesRounds) {
    const mostRounds = Math.floor(LIMITS.capacityTimesRounds / capacity);
    throw new InputError(
      `Capacity times rounds can be at most ${formatCount(LIMITS.capacityTimesRounds)}. ` +
        `With a capacity of ${formatCount(capacity)}, play up to ${mostRounds} rounds.`,
      "rounds",
    );
  }
  return { capacity, initial, rounds };
}

/**
 * Reads the three typed answers.
 * @throws {@link InputError}, with the setting's name as its field.
 */
export function parseSettings(answers: Record<keyof CountHeadsSettings, string>): CountHeadsSettings {
  const capacity = parseWholeNumber(answers.capacity, SETTING_RULES.capacity);
  return checkSettings({
    capacity,
    initial: parseWholeNumber(answers.initial, { ...SETTING_RULES.initial, max: capacity }),
    rounds: parseWholeNumber(answers.rounds, SETTING_RULES.rounds),
  });
}

/** How many pieces one turn tosses: the first ones, and the extra coin and bill as far as they fit. */
export function tossesPerRound({ capacity, initial }: CountHeadsSettings): number {
  return Math.min(capacity, initial + 2);
}
