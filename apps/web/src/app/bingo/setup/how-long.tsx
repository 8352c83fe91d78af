import { attempt } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { EveningForecast } from "@/app/bingo/forecast/evening-forecast.tsx";
import { Select } from "@/ui/field.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PACES, usePreferences } from "../caller/preferences.ts";
import { type Draft, settingsOf } from "./draft.ts";

/** The forecast of the planned evening, at the pace that auto-call will start with. */
export function HowLong({ draft }: { draft: Draft }): ReactElement {
  const [{ pace }, prefer] = usePreferences();
  const settings = attempt(() => settingsOf(draft));
  if (!settings.ok) return <Notice tone="warning">Mend the plan first. {settings.error.message}</Notice>;
  return (
    <>
      <Select
        label="Seconds between calls"
        options={PACES}
        value={String(pace)}
        onChange={(chosen) => prefer({ pace: Number(chosen) })}
      />
      <EveningForecast settings={settings.value} pace={pace} />
    </>
  );
}
