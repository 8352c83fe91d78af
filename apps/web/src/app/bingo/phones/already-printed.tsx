import { unitOf } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { printedRuns } from "@/browser/printed-cards.ts";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import type { Round } from "./choices.ts";

interface AlreadyPrintedProps {
  round: Round;
  onGoOn: (from: string) => void;
}

/** Warns when a phone would get a card that is also on paper, since a card wins only once. */
export function AlreadyPrinted({ round: { plan, handOuts }, onGoOn }: AlreadyPrintedProps): ReactElement | null {
  const runs = printedRuns(plan);
  const last = plan.from + plan.each * Math.max(handOuts.length, 1) - 1;
  const clash = runs.find((run) => run.first <= last && plan.from <= run.last);
  if (!clash) return null;
  const unit = unitOf(plan);
  const free = Math.max(...runs.map((run) => run.last)) + 1;
  const printed = clash.first === clash.last ? `${unit} ${clash.first}` : `${unit}s ${clash.first} to ${clash.last}`;
  return (
    <Notice
      tone="warning"
      action={
        <Button onClick={() => onGoOn(String(free))}>
          Skip to {unit} {free}
        </Button>
      }
    >
      You have printed {printed} of this set, so two players could hold the same {unit}.
    </Notice>
  );
}
