import { attempt } from "@fairdraw/core/base";
import { type CountHeadsSettings, outlookOf, parseSettings, suggestSettings } from "@fairdraw/core/count-heads";
import { seedOrFresh } from "@fairdraw/core/random";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Coin } from "@/drawings/money.tsx";
import { Picture, Placed } from "@/drawings/picture.tsx";
import { Pig } from "@/drawings/pig.tsx";
import { Button } from "@/ui/button.tsx";
import { bindFields, Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Felt, Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import styles from "./setup.module.css";

const FIELDS: readonly { name: keyof CountHeadsSettings; label: string; hint: string }[] = [
  { name: "capacity", label: "Capacity", hint: "How many coins and bills fit in the bank." },
  { name: "initial", label: "Pieces", hint: "Put in each round. One more coin and bill follow, if they fit." },
  { name: "rounds", label: "Rounds", hint: "Both players' turns, counted together." },
];

function Outlook({ settings }: { settings: CountHeadsSettings }): ReactElement {
  const outlook = outlookOf(settings);
  return outlook.code === "heads-odd-rounds" ? (
    <Notice tone="warning">{say(outlook)}</Notice>
  ) : (
    <Hint>{say(outlook)}</Hint>
  );
}

interface SetupProps {
  /** Those of the game that the form replaces, if any. The form then takes the focus from its button. */
  settings?: CountHeadsSettings;
  onStart: (seed: string, settings: CountHeadsSettings) => void;
}

/** The three settings, with the odds that they give. */
export function Setup({ settings, onStart }: SetupProps): ReactElement {
  const [answers, setAnswers] = useState(suggestSettings(settings));
  const [seedText, setSeedText] = useState("");
  const bind = bindFields(answers, (changes) => setAnswers({ ...answers, ...changes }));
  const typed = attempt(() => parseSettings(answers));

  return (
    <Felt className={styles.setup}>
      <div className={styles.picture}>
        <Picture>
          <Placed at={[50, 41, 72]}>
            <Pig />
          </Placed>
          <Placed at={[46, 10, 15]} turn={-12}>
            <Coin cents={25} heads />
          </Placed>
        </Picture>
      </div>
      <Form onSubmit={() => onStart(seedOrFresh(seedText), parseSettings(answers))}>
        <div className={styles.fields}>
          {FIELDS.map(({ name, label, hint }, place) => (
            <Field
              key={name}
              label={label}
              hint={hint}
              inputMode="numeric"
              autoFocus={settings !== undefined && place === 0}
              {...bind(name)}
            />
          ))}
        </div>
        <div aria-live="polite">{typed.ok && <Outlook settings={typed.value} />}</div>
        <Folded>
          <SeedField value={seedText} onChange={setSeedText} />
        </Folded>
        <Button type="submit" tone="primary" large>
          Start the game
        </Button>
      </Form>
    </Felt>
  );
}
