import type { Caller } from "@fairdraw/core/bingo/caller";
import { type Fact, say } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";

/** The caller's latest warnings. They stay until dismissed, since the form that caused them closes at once. */
export function Warnings({ caller }: { caller: Caller }): ReactElement | null {
  const [latest, setLatest] = useState<Fact[] | null>(null);
  const [dismissed, dismiss] = useState(latest);
  useEffect(
    () =>
      caller.subscribe(() => {
        const { warnings } = caller.snapshot();
        // A share of nothing has a notice of its own, from before the first ball until it is put right.
        if (warnings.some(({ code }) => code !== "share-of-nothing")) setLatest(warnings);
      }),
    [caller],
  );
  if (latest === null || latest === dismissed) return null;
  const text = latest.map(say).join(" ");
  return (
    <Notice key={text} tone="warning" comesIntoView action={<Button onClick={() => dismiss(latest)}>Dismiss</Button>}>
      <span role="alert">{text} The report and the record say so.</span>
    </Notice>
  );
}
