import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { shortListWarnings } from "@fairdraw/core/bingo/forecast";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { say } from "@fairdraw/core/words";
import { useEffect, useState } from "react";

const PAUSE_MS = 150;

/** How a list is too short for its room. That is worked out after a pause, so that keys come first. */
export function useListWarnings(settings: EveningSettings | undefined): string[] {
  const [found, setFound] = useState({ key: "", warnings: [] as string[] });
  const { list, set, cards, bookPages, games } = settings ?? {};
  const key = list ? JSON.stringify([variantOf({ list }).streams.word, set, cards, bookPages, games]) : "";
  useEffect(() => {
    if (!settings || key === found.key) return;
    const timer = setTimeout(() => setFound({ key, warnings: shortListWarnings(settings).map(say) }), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return key === found.key ? found.warnings : [];
}
