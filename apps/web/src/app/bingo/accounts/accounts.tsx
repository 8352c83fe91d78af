import { type ReactElement, type ReactNode, useRef } from "react";
import { Button } from "@/ui/button.tsx";
import { showMistakeIn } from "@/ui/form.tsx";
import { Panel, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./accounts.module.css";
import { OtherLines } from "./other-lines.tsx";
import { RaffleSales } from "./raffle-sales.tsx";
import { CardSales, Settlement } from "./sales.tsx";
import { StatementSheet } from "./statement.tsx";

function NoStatement({ children }: { children: ReactNode }): ReactElement {
  const { lines } = useEvening().figures.mistakes;
  return (
    <Panel title="The statement">
      <Notice tone="warning" action={!lines && children}>
        {lines?.message ?? "It comes back once every field can be read."}
      </Notice>
    </Panel>
  );
}

/** An evening's accounts as they are typed, beside the statement that follows from them. */
export function Accounts(): ReactElement {
  const { raffles, statement, refusal } = useEvening();
  const fields = useRef<HTMLDivElement>(null);

  return (
    <div className={styles.accounts}>
      <Stack ref={fields} className="screen-only">
        {refusal && (
          <Notice tone="error" comesIntoView>
            {refusal}
          </Notice>
        )}
        <Panel title="The accounts">
          <CardSales />
          {raffles.map((raffle) => (
            <RaffleSales key={raffle.number} {...raffle} />
          ))}
          <OtherLines />
          <Settlement />
        </Panel>
      </Stack>
      {statement ? (
        <StatementSheet statement={statement} />
      ) : (
        <NoStatement>
          <Button onClick={() => showMistakeIn(fields.current)}>Show the mistake</Button>
        </NoStatement>
      )}
    </div>
  );
}
