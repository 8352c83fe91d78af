import { attempt } from "@fairdraw/core/base";
import { type CountHeadsSettings, outlookOf, parseSettings, type TypedSettings } from "@fairdraw/core/count-heads";
import { say } from "@fairdraw/core/words";
import type { ComponentProps, ReactElement } from "react";
import { Coin } from "@/drawings/money.tsx";
import { Picture, Placed } from "@/drawings/picture.tsx";
import { Pig } from "@/drawings/pig.tsx";
import { bindFields, Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Felt, Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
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

interface SettingFieldsProps {
  answers: TypedSettings;
  onChange: (answers: TypedSettings) => void;
  takesFocus?: boolean;
  /** Says how fair a game they make, which would spoil a class's prediction. */
  showsOdds?: boolean;
}

/** The three settings of a game. */
export function SettingFields({ answers, onChange, takesFocus, showsOdds }: SettingFieldsProps): ReactElement {
  const bind = bindFields(answers, (changes) => onChange({ ...answers, ...changes }));
  const typed = attempt(() => parseSettings(answers));
  return (
    <>
      <div className={styles.fields}>
        {FIELDS.map(({ name, label, hint }, place) => (
          <Field
            key={name}
            label={label}
            hint={hint}
            inputMode="numeric"
            autoFocus={takesFocus && place === 0}
            {...bind(name)}
          />
        ))}
      </div>
      {showsOdds && <div aria-live="polite">{typed.ok && <Outlook settings={typed.value} />}</div>}
    </>
  );
}

/** A form beside the piggy bank. */
export function SetupForm(props: ComponentProps<typeof Form>): ReactElement {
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
      <Form {...props} />
    </Felt>
  );
}
