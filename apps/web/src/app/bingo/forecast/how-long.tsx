import type { ReactElement } from "react";
import { PACES } from "@/browser/preferences.ts";
import { useCode } from "@/browser/use-code.ts";
import { Select } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** How long the evening and each of its games will take. The forecast's code is fetched when it is first shown. */
export function HowLong(): ReactElement {
  const { pace, draftProblem, setPace } = useEvening();
  const code = useCode(() => import("./forecast.tsx"));

  if (draftProblem) return <Notice tone="warning">Mend the plan first. {draftProblem.message}</Notice>;
  if (code === "missing") return <Notice tone="warning">The forecast could not be loaded. Reload to try again.</Notice>;
  return (
    <>
      <Select label="Seconds between calls" options={PACES} value={pace} onChange={setPace} />
      {code === null ? <Hint>Loading the forecast…</Hint> : <code.Forecast />}
    </>
  );
}
