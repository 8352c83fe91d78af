import { checkWholeNumber, InputError, LIMITS, parseWholeNumber, type WholeNumberRule } from "../base/index.ts";

/** The three choices that set up a game of Count Heads. */
export interface CountHeadsSettings {
  /** How many pieces fit in the piggy bank: 1 to 10,000. */
  capacity: number;
  /** How many it starts each round with: 1 to the capacity. */
  initial: number;
  /** How many turns are played, by both players together: 1 to 1,000. */
  rounds: number;
}

/** The settings as they are typed. */
export type TypedSettings = Record<keyof CountHeadsSettings, string>;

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
  const limit = LIMITS.capacityTimesRounds;
  if (capacity * rounds <= limit) return { capacity, initial, rounds };
  throw new InputError({ code: "heads-too-long", limit, capacity, rounds: Math.floor(limit / capacity) }, "rounds");
}

/**
 * Reads the three typed answers.
 * @throws {@link InputError}, with the setting's name as its field.
 */
export function parseSettings(answers: TypedSettings): CountHeadsSettings {
  const capacity = parseWholeNumber(answers.capacity, SETTING_RULES.capacity);
  return checkSettings({
    capacity,
    initial: parseWholeNumber(answers.initial, { ...SETTING_RULES.initial, max: capacity }),
    rounds: parseWholeNumber(answers.rounds, SETTING_RULES.rounds),
  });
}

/**
 * Reads the settings that are given so far.
 * @throws {@link InputError} if no choice of the others could make a game of them.
 */
export function parseSomeSettings(typed: Partial<TypedSettings>): Partial<CountHeadsSettings> {
  const { initial = "1", rounds = "1" } = typed;
  const capacity = typed.capacity ?? String(parseWholeNumber(initial, SETTING_RULES.initial));
  const all = Object.entries(parseSettings({ capacity, initial, rounds }));
  return Object.fromEntries(all.filter(([name]) => typed[name as keyof TypedSettings] !== undefined));
}

/** What a form starts with: the given settings, and the usual ones as far as they go with them. */
export function suggestSettings(given: Partial<CountHeadsSettings> = {}): TypedSettings {
  const { capacity = Math.max(10, given.initial ?? 0), initial = Math.min(6, capacity), rounds = 4 } = given;
  return { capacity: String(capacity), initial: String(initial), rounds: String(rounds) };
}

/** How many pieces one turn tosses: the first ones, and the extra coin and bill as far as they fit. */
export function tossesPerRound({ capacity, initial }: CountHeadsSettings): number {
  return Math.min(capacity, initial + 2);
}

/** How many pieces a whole game tosses, for both players together. */
export function tossesPerGame(settings: CountHeadsSettings): number {
  return tossesPerRound(settings) * settings.rounds;
}
