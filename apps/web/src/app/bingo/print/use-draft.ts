import type { EveningSettings } from "@fairdraw/core/caller";
import { hasEvening, parseEveningLink } from "@fairdraw/core/evening-link";
import { attempt } from "@fairdraw/core/input";
import { useEffect, useState } from "react";
import { type Draft, draftFor } from "./draft.ts";

/** The form, and where it came from. */
export interface OpenDraft {
  draft: Draft;
  /** The evening in the page's link. */
  linked: EveningSettings | null;
  /** Why the link could not be opened. */
  problem: string | null;
}

function open(hash: string): OpenDraft {
  const linked = hasEvening(hash) ? attempt(() => parseEveningLink(hash)) : null;
  if (linked?.ok) return { draft: draftFor(linked.value), linked: linked.value, problem: null };
  return { draft: draftFor(), linked: null, problem: linked?.error.message ?? null };
}

/** The form, filled in from the page's link or with defaults. It is `null` until the page is live. */
export function useDraft(): [OpenDraft | null, (changes: Partial<Draft>) => void] {
  const [opened, setOpened] = useState<OpenDraft | null>(null);

  useEffect(() => {
    setOpened(open(window.location.hash));
    function follow(): void {
      if (hasEvening(window.location.hash)) setOpened(open(window.location.hash));
    }
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);

  return [opened, (changes) => setOpened((before) => before && { ...before, draft: { ...before.draft, ...changes } })];
}
