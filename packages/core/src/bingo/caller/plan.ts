import { DEFAULT_PACE, type EveningSettings, type Fundraiser, gameDraftsOf, readGames } from "../evening/index.ts";
import { plannedOf } from "./set-up.ts";

/** What is chosen before an evening, for use on another night. It has no seed, no ledger and nobody's name. */
export interface Plan extends Fundraiser {
  settings: EveningSettings;
  pace: number;
}

/** The plan of an evening. No card is in play and nothing is sold, so a share of the takings is only its percentage. */
export function planOf(evening: Fundraiser & { settings: EveningSettings }, pace: number = DEFAULT_PACE): Plan {
  const { settings } = evening;
  const games = readGames({ games: gameDraftsOf(settings), currency: settings.currency });
  return { settings: { ...settings, cards: "", games }, pace, ...plannedOf(evening) };
}

/** The prices and raffles that an evening on a plan starts with. */
export function fundraiserOf({ settings, pace, ...fundraiser }: Plan): Fundraiser {
  return fundraiser;
}
