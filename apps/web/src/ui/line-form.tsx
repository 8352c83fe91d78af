import { type ComponentProps, type ReactElement, type Ref, useImperativeHandle, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { Field } from "./field.tsx";
import { Form } from "./form.tsx";

interface LineFormProps extends Omit<ComponentProps<typeof Field>, "value" | "action" | "error" | "ref"> {
  name: string;
  /** What the button says. */
  verb: string;
  isPrimary?: boolean;
  /** What the line holds at first. It empties once it has been entered. */
  initial?: string;
  /** May throw an `InputError`, which leaves the text selected, to be mended or typed over. */
  onEnter: (text: string) => void;
  explain?: ComponentProps<typeof Form>["explain"];
  ref?: Ref<HTMLElement | null>;
}

/** One line of text and the button that acts on it. */
export function LineForm(props: LineFormProps): ReactElement {
  const { verb, isPrimary, initial = "", onChange, onEnter, explain, className, ref, ...field } = props;
  const [text, setText] = useState(initial);
  const input = useRef<HTMLInputElement>(null);
  useImperativeHandle<HTMLElement | null, HTMLElement | null>(ref, () => input.current, []);

  function type(typed: string): void {
    setText(typed);
    onChange?.(typed);
  }

  function submit(): void {
    input.current?.select();
    onEnter(text);
    setText("");
  }

  return (
    <Form onSubmit={submit} explain={explain} className={className}>
      <Field
        ref={input}
        autoCorrect="off"
        spellCheck={false}
        {...field}
        value={text}
        onChange={type}
        action={
          <Button type="submit" tone={isPrimary ? "primary" : "plain"}>
            {verb}
          </Button>
        }
      />
    </Form>
  );
}
