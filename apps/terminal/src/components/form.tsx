import { InputError } from "@fairdraw/core/base";
import { Box, Text } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { placeAfter } from "../keyboard/keyboard.ts";
import { useKeys } from "../keyboard/use-keys.tsx";
import { SessionContext } from "./session.ts";
import { IdleField, TextField } from "./text-field.tsx";
import { COLOURS } from "./theme.ts";

/** One question of a form. */
export interface Field<Name extends string> {
  /** The key of its answer. An `InputError` with this `field` is shown under it. */
  name: Name;
  label: string;
  /** A suggestion, which typing replaces. */
  initial?: string;
  /** Whether `initial` is the start of the answer, which typing adds to. */
  begun?: boolean;
  /** A few words to the right of the field. */
  hint?: string;
  /** 12 columns by default. */
  width?: number;
  /** Whether `?` is text here, as in a seed or a name. Otherwise it opens the help. */
  freeText?: boolean;
}

/** A form's field for a seed, to be read with `seedOrFresh`. */
export const SEED_FIELD: Field<"seed"> = {
  name: "seed",
  label: "Seed",
  hint: "empty for a fresh one",
  width: 30,
  freeText: true,
};

/** What a form asks, and what is done with the answers. */
export interface Question<Name extends string = string> {
  title?: string;
  fields: readonly Field<Name>[];
  /** What Enter does, for the footer. */
  action: string;
  /** May throw an `InputError`, and the form then asks again with every answer kept. Keys wait for a promise. */
  onSubmit: (answers: Record<Name, string>) => unknown;
}

interface FormProps<Name extends string> extends Question<Name> {
  /** Hears every change, for a total or a preview. */
  onChange?: (answers: Record<Name, string>) => void;
  onCancel: () => void;
}

/** Fields to fill in, with a mistake explained under its field. It silences the screen's keys. */
export function Form<Name extends string>(props: FormProps<Name>): ReactElement {
  const { title, fields, action, onSubmit, onChange, onCancel } = props;
  const { openHelp } = useContext(SessionContext);
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const [focus, setFocus] = useState(0);
  const [mistake, setMistake] = useState<{ name: Name; message: string } | null>(null);
  const entries = fields.map(({ name, initial = "" }) => [name, typed[name] ?? initial]);
  const answers = Object.fromEntries(entries) as Record<Name, string>;

  const change = (name: Name, value: string): void => {
    setTyped({ ...typed, [name]: value });
    if (mistake?.name === name) setMistake(null);
    onChange?.({ ...answers, [name]: value });
  };
  const submit = async (): Promise<void> => {
    setMistake(null);
    try {
      await onSubmit(answers);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const culprit = fields.find(({ name }) => name === error.field) ?? fields[focus];
      setFocus(fields.indexOf(culprit));
      setMistake({ name: culprit.name, message: error.message });
    }
  };
  const move = (key: string): void => setFocus(placeAfter(key, focus, fields.length));
  useKeys(
    [
      { keys: ["enter"], label: action, run: submit },
      { keys: ["up", "down", "tab", "shift-tab"], shown: "↑↓ Tab", label: "field", when: fields.length > 1, run: move },
      { keys: ["escape"], label: "back", run: onCancel },
      { keys: ["?"], label: "help", when: !fields[focus].freeText, run: () => openHelp?.() },
      // Listed only: the keyboard handles Ctrl-C everywhere.
      { keys: ["ctrl-c"], label: "quit", run: () => {} },
    ],
    { level: "prompt" },
  );

  const labelWidth = Math.max(...fields.map(({ label }) => label.length));
  return (
    <Box flexDirection="column">
      {title && <Text bold>{title}</Text>}
      {fields.map(({ name, label, hint, begun, width = 12 }, index) => (
        <Box key={name} flexDirection="column">
          <Box columnGap={1}>
            <Box flexShrink={0}>
              <Text bold={index === focus}>{`${index === focus ? "›" : " "} ${label.padEnd(labelWidth)}`}</Text>
            </Box>
            {index === focus ? (
              <TextField
                value={answers[name]}
                width={width}
                selected={!begun && typed[name] === undefined}
                onChange={(value) => change(name, value)}
              />
            ) : (
              <IdleField value={answers[name]} width={width} />
            )}
            <Text dimColor wrap="truncate">
              {hint}
            </Text>
          </Box>
          {mistake?.name === name && (
            <Box paddingLeft={2}>
              <Text color={COLOURS.bad}>✗ {mistake.message}</Text>
            </Box>
          )}
        </Box>
      ))}
    </Box>
  );
}
