import type { Choices, Round } from "./choices.ts";

/** What a group of the page's fields works with. */
export interface FieldsProps {
  choices: Choices;
  change: (changes: Partial<Choices>) => void;
  /** The message, if what is wrong is one of these fields. */
  errorFor: (...fields: string[]) => string | null;
}

/** What a way of handing out works with. */
export interface WayProps extends FieldsProps {
  site: string;
  /** `null` while a field is wrong. */
  round: Round | null;
}
