import {
  CountHeadsLesson,
  type CountHeadsSettings,
  type LessonPlan,
  parseSettings,
  parseTeams,
  suggestSettings,
  type Teams,
} from "@fairdraw/core/count-heads";
import { freshSeed, seedOrFresh } from "@fairdraw/core/random";
import { TEAM_NAMES } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Form, SEED_FIELD } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { settingFields } from "./heads-screen.tsx";
import { ABOUT_LESSON, LessonBoard } from "./lesson-board.tsx";

interface LessonScreenProps {
  given?: Partial<CountHeadsSettings>;
  /** With them, the lesson starts at once. */
  teams?: Teams;
  seed?: string;
}

interface SetupProps extends LessonScreenProps {
  onStart: (plan: LessonPlan) => void;
}

/** It shows no odds, since the class is yet to vote. */
function SetupScreen({ given, teams = TEAM_NAMES, seed, onStart }: SetupProps): ReactElement {
  const { goHome } = useContext(SessionContext);
  const team = { width: 30, freeText: true };
  return (
    <Screen title="Heads lesson" about={ABOUT_LESSON} spaced>
      <Text>{ABOUT_LESSON}</Text>
      <Form
        fields={[
          { name: "user", label: "One team", initial: teams.user, ...team },
          { name: "computer", label: "The other", initial: teams.computer, ...team },
          ...settingFields(suggestSettings(given)),
          { ...SEED_FIELD, initial: seed },
        ]}
        action="start"
        onSubmit={(typed) =>
          onStart({ teams: parseTeams(typed), settings: parseSettings(typed), seed: seedOrFresh(typed.seed) })
        }
        onCancel={() => goHome?.()}
      />
    </Screen>
  );
}

/** Count Heads for a class: the teams and settings, then one prediction after another. */
export function LessonScreen({ given, teams, seed }: LessonScreenProps): ReactElement {
  const [lesson, setLesson] = useState(
    () =>
      teams &&
      new CountHeadsLesson({ teams, settings: parseSettings(suggestSettings(given)), seed: seed ?? freshSeed() }),
  );
  const [suggested, setSuggested] = useState({ given, teams, seed });
  if (!lesson) return <SetupScreen {...suggested} onStart={(plan) => setLesson(new CountHeadsLesson(plan))} />;
  const setUp = (): void => {
    setSuggested({ given: lesson.snapshot().settings, teams: lesson.snapshot().teams, seed: undefined });
    setLesson(undefined);
  };
  return <LessonBoard lesson={lesson} onSetUp={setUp} />;
}
