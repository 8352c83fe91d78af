import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { type ComponentType, type ReactElement, useEffect, useState } from "react";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";

/** What a forecast is made for. */
export interface EveningForecastProps {
  /** As `checkEveningSettings` gives them. */
  settings: EveningSettings;
  /** The seconds from one call to the next. */
  pace: number;
}

/** How long an evening and each of its games will take. Its code is fetched when it is first shown. */
export function EveningForecast(props: EveningForecastProps): ReactElement {
  const [code, setCode] = useState<{ Forecast: ComponentType<EveningForecastProps> } | "missing" | null>(null);

  // A lazy component that fails to load would take the whole page down with it.
  useEffect(() => {
    import("./forecast.tsx").then(setCode, () => setCode("missing"));
  }, []);

  if (code === "missing") return <Notice tone="warning">The forecast could not be loaded. Reload to try again.</Notice>;
  return code === null ? <Hint>Loading the forecast…</Hint> : <code.Forecast {...props} />;
}
