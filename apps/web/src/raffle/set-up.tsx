import type { CurrencyCode } from "@fairdraw/core/money";
import type { RaffleHost } from "@fairdraw/core/raffle";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Columns, Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { EntryFields, PrizeField, SalesFields, useDraftFields } from "./fields.tsx";
import { Reading } from "./reading.tsx";
import styles from "./set-up.module.css";
import { useRaffle } from "./use-raffle.ts";

interface SetUpProps {
  host: RaffleHost;
  currency: CurrencyCode;
  /** Seals it, and may throw an `InputError`. Without it, the raffle is only being planned. */
  onSeal?: () => void;
  /** Whether the host is spared the word "seal", as in a care home. */
  hidesSeal?: boolean;
  /** The choice of a language, beside the title. */
  language?: ReactNode;
  /** More about money, under the price. */
  money?: ReactNode;
  /** More panels, under the seal. */
  children?: ReactNode;
}

/** Enter in a field would seal the raffle before the host has looked it over. */
function keepTyping(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

function Fields({ host, language, money }: Pick<SetUpProps, "host" | "language" | "money">): ReactElement {
  const bind = useDraftFields(host);
  const { refusal } = useRaffle(host);
  const hasOptions = (["price", "takings", "seed"] as const).map(bind).some(({ value, error }) => value || error);
  return (
    <Panel title="Tickets and prizes">
      <Columns least="8rem" className={styles.names}>
        <Field label="Title (optional)" {...bind("title")} />
        {language}
      </Columns>
      <EntryFields host={host} />
      {refusal && (
        <Notice tone="error" comesIntoView>
          {refusal}
        </Notice>
      )}
      <PrizeField host={host} />
      <Folded title="Price and options" isNeeded={hasOptions}>
        <SalesFields host={host} />
        {money}
        <SeedField {...bind("seed")} />
      </Folded>
    </Panel>
  );
}

function hintOn({ onSeal, hidesSeal }: Pick<SetUpProps, "onSeal" | "hidesSeal">): string {
  if (!onSeal)
    return `The tickets can wait until they are sold. You ${hidesSeal ? "start" : "seal"} the raffle when its turn comes.`;
  return hidesSeal
    ? "You can come back here until the first ticket."
    : "The seal fixes the entries and the prizes. You can come back here until the lucky word or the first ticket.";
}

/** A raffle's entries and prizes as they are typed, beside what was read of them. */
export function SetUp({ host, currency, onSeal, hidesSeal, language, money, children }: SetUpProps): ReactElement {
  return (
    <Form onSubmit={() => onSeal?.()} className={styles.setUp}>
      <WithSidebar onKeyDown={keepTyping}>
        <Fields host={host} language={language} money={money} />
        <Stack>
          <Panel title="What was read">
            <Reading host={host} currency={currency} />
            {onSeal && (
              <Button type="submit" tone="primary" large>
                {hidesSeal ? "Start the raffle" : "Seal the raffle"}
              </Button>
            )}
            <Hint>{hintOn({ onSeal, hidesSeal })}</Hint>
          </Panel>
          {children}
        </Stack>
      </WithSidebar>
    </Form>
  );
}
