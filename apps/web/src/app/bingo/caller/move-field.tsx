import { type ComponentProps, type ReactElement, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";

interface MoveFieldProps extends Omit<ComponentProps<typeof Field>, "value" | "onChange" | "action" | "error"> {
  /** The field that core's refusals name. */
  name: string;
  /** What the button says. */
  verb: string;
  isPrimary?: boolean;
  /** With this, the field starts filled in and keeps its text. Without, it empties for the next entry. */
  initial?: string;
  /** May throw an `InputError`, which leaves the text selected, to be mended or typed over. */
  onEnter: (text: string) => void;
}

/** One line of text and the button that acts on it. */
export function MoveField({ verb, isPrimary, initial, onEnter, className, ...field }: MoveFieldProps): ReactElement {
  const [text, setText] = useState(initial ?? "");
  const box = useRef<HTMLDivElement>(null);

  function submit(): void {
    box.current?.querySelector("input")?.select();
    onEnter(text);
    if (initial === undefined) setText("");
  }

  return (
    <div ref={box} className={className}>
      <Form onSubmit={submit}>
        {(errorFor) => (
          <Field
            autoCorrect="off"
            spellCheck={false}
            {...field}
            value={text}
            onChange={setText}
            error={errorFor(field.name)}
            action={
              <Button type="submit" tone={isPrimary ? "primary" : "plain"}>
                {verb}
              </Button>
            }
          />
        )}
      </Form>
    </div>
  );
}
