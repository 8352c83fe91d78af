import { type LessonPlan, parseSettings, parseTeams } from "@fairdraw/core/count-heads";
import { seedOrFresh } from "@fairdraw/core/random";
import { TEAM_NAMES } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { useStored } from "@/browser/storage.ts";
import { Tabs } from "@/frame/tabs.tsx";
import { Button } from "@/ui/button.tsx";
import { bindFields, Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Pairs } from "@/ui/layout.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { SettingFields, SetupForm } from "../setup.tsx";
import styles from "./stage.module.css";
import { TYPED_SETUP } from "./stored-lesson.ts";

interface LessonSetupProps {
  onStart: (plan: LessonPlan) => void;
  /** Returns to the lesson that a new one would replace, if there is one. */
  onBack?: () => void;
}

/** The teams' names, with the game's settings folded away. It shows no odds, since the class is yet to vote. */
export function LessonSetup({ onStart, onBack }: LessonSetupProps): ReactElement {
  const { value: typed, store } = useStored(TYPED_SETUP);
  const bind = bindFields(typed.teams, (changes) => store({ ...typed, teams: { ...typed.teams, ...changes } }));

  function start(): void {
    onStart({ teams: parseTeams(typed.teams), settings: parseSettings(typed.settings), seed: seedOrFresh(typed.seed) });
    // The next class must not get the same games by accident.
    store({ ...typed, seed: "" });
  }

  return (
    <div className={styles.setup}>
      <Tabs path="/heads/lesson/" />
      <SetupForm onSubmit={start}>
        <h2>Predict, then see</h2>
        <p>
          Two teams take turns to empty a piggy bank, and more heads wins. The class votes on what will happen. Then the
          games build up a chart, beside the exact chances.
        </p>
        <Pairs>
          <Field label="One team" placeholder={TEAM_NAMES.user} autoFocus={onBack !== undefined} {...bind("user")} />
          <Field label="The other team" placeholder={TEAM_NAMES.computer} {...bind("computer")} />
        </Pairs>
        <Folded>
          <SettingFields answers={typed.settings} onChange={(settings) => store({ ...typed, settings })} />
          <SeedField value={typed.seed} onChange={(seed) => store({ ...typed, seed })} />
        </Folded>
        <Button type="submit" tone="primary" large>
          {onBack ? "Start a new lesson" : "Start the lesson"}
        </Button>
        {onBack && <Button onClick={onBack}>Back to the lesson</Button>}
      </SetupForm>
    </div>
  );
}
