import { attempt } from "@fairdraw/core/base";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { eveningFragment, hasEvening, parseEveningLink } from "@fairdraw/core/records";
import { useEffect, useState } from "react";
import { recall, remember } from "@/browser/stored-text.ts";
import { type Draft, draftFor, orderOf } from "./draft.ts";

const KEY = "fairdraw/print/1";

/** The form, and where it came from. */
export interface OpenDraft {
  draft: Draft;
  /** The page's link, or the empty text if it has none. */
  link: string;
  /** The evening in the page's link. */
  linked: EveningSettings | null;
  /** Why the link could not be opened. */
  problem: string | null;
}

/** Keeps the last form that could be printed. A reload would otherwise start a new set in the middle of a job. */
function rememberDraft({ draft, link }: OpenDraft): void {
  const { from, count, paper, perPage, look, hostPage } = draft;
  const evening = attempt(() => eveningFragment(orderOf(draft).evening));
  if (evening.ok) remember(KEY, { link, evening: evening.value, from, count, paper, perPage, look, hostPage });
}

/** The form as it was left under this link; `null` if the last one had another link, or is damaged. */
function recallDraft(wanted: string): Draft | null {
  const { link, evening, from, count, paper, perPage, look, hostPage } = Object(recall(KEY));
  if (link !== wanted) return null;
  const recalled = attempt((): Draft => {
    const fields = { from: String(from), count: String(count), paper, perPage, look, hostPage: hostPage === true };
    const draft = { ...draftFor(parseEveningLink(String(evening))), ...fields };
    orderOf(draft);
    return draft;
  });
  return recalled.ok ? recalled.value : null;
}

function open(hash: string): OpenDraft {
  const link = hasEvening(hash) ? hash : "";
  const linked = attempt(() => (link ? parseEveningLink(link) : null));
  if (!linked.ok) return { draft: draftFor(), link, linked: null, problem: linked.error.message };
  return { draft: recallDraft(link) ?? draftFor(linked.value ?? undefined), link, linked: linked.value, problem: null };
}

/** The form as it was left, or filled in from the page's link or with defaults. It is `null` until the page is live. */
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

  useEffect(() => {
    if (opened) rememberDraft(opened);
  }, [opened]);

  return [opened, (changes) => setOpened((before) => before && { ...before, draft: { ...before.draft, ...changes } })];
}
