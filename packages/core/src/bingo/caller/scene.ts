import { checkWholeNumber, type WholeNumberRule } from "../../base/index.ts";

interface RaffleScene {
  raffle: number;
  /** Whether the host has asked for its seal, which a care home is otherwise not told of. */
  showsSeal?: boolean;
}

/** What the room is shown in place of the game. An interval ends at a time in milliseconds since 1970. */
export type Scene = { type: "welcome" } | { type: "interval"; endsAt: number } | ({ type: "raffle" } & RaffleScene);

/** How long an interval can be. */
export const INTERVAL_MINUTES: WholeNumberRule = {
  name: "The minutes of an interval",
  min: 1,
  max: 120,
  field: "minutes",
};

/** A scene as the host asks for it. */
export type SceneChoice = "welcome" | { minutes: number } | RaffleScene;

/**
 * @param placeOfRaffle Checks a raffle's number.
 * @throws `InputError` for a length that an interval cannot have, or a raffle that the evening lacks.
 */
export function sceneOf(choice: SceneChoice, now: number, placeOfRaffle: (raffle: number) => number): Scene {
  if (choice === "welcome") return { type: choice };
  if ("raffle" in choice)
    return { type: "raffle", raffle: placeOfRaffle(choice.raffle) + 1, ...(choice.showsSeal && { showsSeal: true }) };
  return { type: "interval", endsAt: now + 60_000 * checkWholeNumber(choice.minutes, INTERVAL_MINUTES) };
}

/** The time left of an interval, such as `9:05`. It stays at `0:00` until the host goes on. */
export function countdown(endsAt: number, now: number): string {
  const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
