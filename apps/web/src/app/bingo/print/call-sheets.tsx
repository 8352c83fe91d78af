import { checkCallSheetOrder, type Stationery } from "@fairdraw/print";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Hint, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { deliver } from "./deliver.ts";
import { useFileJob } from "./jobs.ts";

/** Offers the sheets from which the evening can be called with no screen. */
export function CallSheets({ paper, look }: Stationery): ReactElement {
  const { stock, draftProblem } = useEvening();
  const [seed, setSeed] = useState("");
  const [news, setNews] = useState<string | null>(null);
  const job = useFileJob();

  function make(): void {
    if (draftProblem) throw draftProblem.at("plan");
    const order = checkCallSheetOrder({ evening: stock, paper, look, seed: seed.trim() === "" ? undefined : seed });
    setNews(null);
    job.start({ kind: "calls", order }, async (made) =>
      setNews([await deliver(made, `bingo-${stock.set}-calls.pdf`), ...made.warnings].join(" ")),
    );
  }

  return (
    <Folded title="Call sheets, to call with no screen">
      <Form onSubmit={make}>
        <Hint>
          Each game gets a sheet with its calls in a drawn order, to tick off, and an index for checking claims. The
          caller on this site draws an order of its own.
        </Hint>
        <Folded title="Use a seed of your own">
          <SeedField value={seed} onChange={setSeed} />
        </Folded>
        <Button type="submit" disabled={job.progress !== null}>
          Download the call sheets
        </Button>
      </Form>
      <JobStatus job={job} label="Making the call sheets" />
      <Status>{news && <Notice tone="good">{news}</Notice>}</Status>
    </Folded>
  );
}
