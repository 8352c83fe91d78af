import { attempt } from "@fairdraw/core/base";
import { hasEvening, parseEveningLink } from "@fairdraw/core/records";
import { useEffect, useState } from "react";
import { storedText, storeText, useStoredText } from "@/browser/stored-text.ts";
import { useFragment } from "@/browser/use-fragment.ts";
import { type Choices, freshChoices, parseChoices, withEvening } from "./choices.ts";

const KEY = "fairdraw/phones/1";

/** The page's fields, and what went wrong in filling or keeping them. */
export interface KeptChoices {
  /** `null` until the page is live. */
  choices: Choices | null;
  change: (changes: Partial<Choices>) => void;
  problem: string | null;
}

/** @returns What the host must be told, if anything. */
function openEvening(choices: Choices, link: string): string | null {
  const opened = attempt(() => {
    const settings = parseEveningLink(link);
    storeText(KEY, JSON.stringify(withEvening(choices, settings)));
    return settings;
  });
  if (!opened.ok) return `The evening was not filled in. ${opened.error.message}`;
  // Left in the address, the evening would overwrite later changes at each reload.
  window.history.replaceState(null, "", window.location.pathname);
  if (opened.value.set !== null) return null;
  return "This evening has no set of cards yet. To check phone cards, use “Set up the caller for this set”.";
}

/** Keeps the fields through a reload, which would otherwise start a new set or hand out the same cards again. */
export function useChoices(): KeptChoices {
  const choices = parseChoices(useStoredText(KEY) ?? "");
  const fragment = useFragment();
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    if (fragment === null) return;
    const kept = parseChoices(storedText(KEY)) ?? freshChoices();
    storeText(KEY, JSON.stringify(kept));
    if (hasEvening(fragment)) setProblem(openEvening(kept, fragment));
  }, [fragment]);

  function change(changes: Partial<Choices>): void {
    const isKept = storeText(KEY, JSON.stringify({ ...choices, ...changes }));
    setProblem(isKept ? null : "This browser cannot keep these settings. Note the set's code and the next number.");
  }

  return { choices, change, problem };
}
