import { tidy } from "@fairdraw/core/base";
import { unitOf } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { Field, Select } from "@/ui/field.tsx";
import { type Choices, usualEach } from "./choices.ts";
import type { FieldsProps } from "./props.ts";

const KINDS = [
  { value: "75", label: "75 balls" },
  { value: "90", label: "90 balls" },
];

/** Which cards are handed out, and how many to each player. */
export function CardFields({ choices, change, errorFor }: FieldsProps): ReactElement {
  const unit = unitOf({ balls: choices.balls === "90" ? 90 : 75, bookPages: tidy(choices.bookPages) ? 1 : null });
  const text = (name: keyof Choices): { value: string; onChange: (text: string) => void; error: string | null } => ({
    value: choices[name],
    onChange: (typed) => change({ [name]: typed }),
    error: errorFor(name),
  });

  function changeKind(changes: Partial<Choices>): void {
    const each = usualEach({ ...choices, ...changes });
    change(each === usualEach(choices) ? changes : { ...changes, each });
  }

  return (
    <>
      <Field label="Title" placeholder="Bingo" {...text("title")} />
      <Field
        label="Set code"
        hint="The caller must use the same code."
        autoCapitalize="characters"
        spellCheck={false}
        {...text("set")}
      />
      <Select label="Kind of bingo" value={choices.balls} options={KINDS} onChange={(balls) => changeKind({ balls })} />
      <Field
        label="Pages in a book"
        hint="One for each game. Leave it empty to keep the same cards all night."
        inputMode="numeric"
        {...text("bookPages")}
        onChange={(bookPages) => changeKind({ bookPages })}
      />
      <Field label={`Number of ${unit}s for each player`} inputMode="numeric" {...text("each")} />
      <Field
        label={`Start at ${unit}`}
        hint={`If you also use paper, start after the last printed ${unit}.`}
        inputMode="numeric"
        {...text("from")}
        error={errorFor("from", "cards")}
      />
    </>
  );
}
