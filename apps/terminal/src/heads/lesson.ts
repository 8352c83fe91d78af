import { parseSettings, parseSomeSettings, parseTeams, suggestSettings } from "@fairdraw/core/count-heads";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { chooseSeed, tellFreshSeed } from "../shell/seed.ts";
import { runPlainLesson } from "./lesson-lines.ts";
import type { HeadsFlags } from "./register.ts";

/** Runs `heads lesson`, on a screen or in plain lines. */
export async function openLesson(
  user: string | undefined,
  computer: string | undefined,
  flags: HeadsFlags,
): Promise<void> {
  const given = parseSomeSettings(flags);
  const settings = parseSettings(suggestSettings(given));
  const teams = parseTeams({ user: user ?? "", computer: computer ?? "" });
  const seed = chooseSeed(flags);
  if (wantsScreen(flags)) {
    const props = { given: settings, teams: user === undefined ? undefined : teams, seed: flags.seed && seed };
    return openScreen(async () => (await import("./lesson-screen.tsx")).LessonScreen, props);
  }
  tellFreshSeed(flags, seed);
  await runPlainLesson({ seed, settings, teams });
}
