import type { CurrencyCode } from "@fairdraw/core/money";
import type { RaffleHost } from "@fairdraw/core/raffle";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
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
  /** More about money, under the price. */
  money?: ReactNode;
  /** More panels, under the seal. */
  children?: ReactNode;
}

/** Enter in a field would seal the raffle before the host has looked it over. */
function keepTyping(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

function Fields({ host, money }: Pick<SetUpProps, "host" | "money">): ReactElement {
  const bind = useDraftFields(host);
  const { refusal } = useRaffle(host);
  return (
    <Stack>
      <Panel title="The entries">
        <Field label="Title" hint="Optional. Shown to the room and on the certificate." {...bind("title")} />
        <EntryFields host={host} />
        {refusal && (
          <Notice tone="error" comesIntoView>
            {refusal}
          </Notice>
        )}
      </Panel>
      <Panel title="The prizes">
        <PrizeField host={host} />
        <SalesFields host={host} />
        {money}
        <Folded>
          <SeedField {...bind("seed")} />
        </Folded>
      </Panel>
    </Stack>
  );
}

/** A raffle's entries and prizes as they are typed, beside what was read of them. */
export function SetUp({ host, currency, onSeal, money, children }: SetUpProps): ReactElement {
  return (
    <Form onSubmit={() => onSeal?.()} className={styles.setUp}>
      <WithSidebar onKeyDown={keepTyping}>
        <Fields host={host} money={money} />
        <Stack>
          <Panel title="What was read">
            <Reading host={host} currency={currency} />
            {onSeal && (
              <Button type="submit" tone="primary" large>
                Seal the raffle
              </Button>
            )}
            <Hint>
              {onSeal
                ? "The seal fixes the entries and the prizes. You can come back here until the lucky word or the first ticket."
                : "The tickets can wait until they are sold. You seal the raffle when its turn comes."}
            </Hint>
          </Panel>
          {children}
        </Stack>
      </WithSidebar>
    </Form>
  );
}
