import { InputError, LIMITS, tidy, tidyItem } from "../base/index.ts";
import { printable, TEAM_NAMES } from "../words/index.ts";
import type { Player } from "./events.ts";

/** The names of a lesson's two teams. The first takes the user's turns, and the second the computer's. */
export type Teams = Record<Player, string>;

/** What is left of a name to tell it from another at the back of a room. */
function looksOf(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "")
    .toLowerCase();
}

function parseName(typed: string, side: Player): string {
  const [name, limit] = [tidyItem(tidy(typed)), LIMITS.teamName];
  if ([...name].length > limit) throw new InputError({ code: "text-too-long", name: "A team's name", limit }, side);
  if (printable(name) !== name) throw new InputError({ code: "team-unprintable", name }, side);
  if (looksOf(name) === "tie") throw new InputError({ code: "team-called-tie" }, side);
  return looksOf(name) === "" ? TEAM_NAMES[side] : name;
}

/**
 * Reads two typed names. A blank one is `Team 1` or `Team 2`.
 * @throws {@link InputError}, with the side as its field.
 */
export function parseTeams(typed: Teams): Teams {
  const [user, computer] = [parseName(typed.user, "user"), parseName(typed.computer, "computer")];
  if (looksOf(user) === looksOf(computer)) throw new InputError({ code: "teams-alike", name: user }, "computer");
  return { user, computer };
}
