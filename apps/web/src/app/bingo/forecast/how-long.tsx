import { type ComponentType, type ReactElement, useEffect, useState } from "react";
import { useStored } from "@/browser/storage.ts";
import { Select } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { PACES, PREFERENCES } from "../storage/preferences.ts";

/** How long the evening and each of its games will take. The forecast's code is fetched when it is first shown. */
export function HowLong(): ReactElement {
  const { pace, draftProblem, press } = useEvening();
  const preferences = useStored(PREFERENCES);
  const [code, setCode] = useState<{ Forecast: ComponentType } | "missing" | null>(null);

  // A lazy component that fails to load would take the whole page down with it.
  useEffect(() => {
    import("./forecast.tsx").then(setCode, () => setCode("missing"));
  }, []);

  function changePace(seconds: number): void {
    press({ type: "pace", seconds });
    preferences.store({ ...preferences.value, pace: seconds });
  }

  if (draftProblem) return <Notice tone="warning">Mend the plan first. {draftProblem.message}</Notice>;
  if (code === "missing") return <Notice tone="warning">The forecast could not be loaded. Reload to try again.</Notice>;
  return (
    <>
      <Select
        label="Seconds between calls"
        options={PACES}
        value={String(pace)}
        onChange={(chosen) => changePace(Number(chosen))}
      />
      {code === null ? <Hint>Loading the forecast…</Hint> : <code.Forecast />}
    </>
  );
}
