import { type ReactElement, useContext, useState } from "react";
import { BagScreen } from "../bag/bag-screen.tsx";
import { ChallengesScreen } from "../bag/challenges-screen.tsx";
import { Menu } from "../components/menu.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { HeadsScreen } from "../heads/heads-screen.tsx";
import { LessonScreen } from "../heads/lesson-screen.tsx";
import type { MenuEntry } from "../shell/app.tsx";
import { JOBS } from "./jobs.ts";

const LESSONS: readonly MenuEntry[] = [
  { title: "Count Heads", summary: "Tip out a piggy bank, and learn about chance", Screen: HeadsScreen },
  { title: "Heads lesson", summary: "Two teams predict, then see the chart grow", Screen: LessonScreen },
  { title: "Money bag", summary: "Add, compare, pour and spend coins", Screen: BagScreen },
  { title: "Challenges", summary: "Make an amount or give change, here or on a worksheet", Screen: ChallengesScreen },
];

/** The lessons with coins, or the one that is open. */
export function CoinsScreen({ seed }: { seed?: string }): ReactElement {
  const session = useContext(SessionContext);
  const [{ place, isOpen }, setChoice] = useState({ place: 0, isOpen: false });
  if (isOpen) {
    const Lesson = LESSONS[place].Screen;
    return (
      <SessionContext value={{ ...session, goHome: () => setChoice({ place, isOpen: false }) }}>
        <Lesson seed={seed} />
      </SessionContext>
    );
  }
  // A menu has no seed, and must not wipe that of the last game, which is printed when the app closes.
  return (
    <SessionContext value={{ goHome: session.goHome }}>
      <Screen title={JOBS.coins} about="Lessons in chance and in money, for one pupil or a class." spaced>
        <Menu items={LESSONS} initial={place} onChoose={(_, index) => setChoice({ place: index, isOpen: true })} />
      </Screen>
    </SessionContext>
  );
}
