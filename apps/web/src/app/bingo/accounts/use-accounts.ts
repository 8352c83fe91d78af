import type { Accounts } from "@fairdraw/core/bingo/evening";
import { type Evening, useEvening } from "../evening/use-evening.ts";

/** The page's evening, with the way to change its accounts. */
export function useAccounts(): Evening & { change: (changes: Partial<Accounts>) => void } {
  const evening = useEvening();
  return { ...evening, change: (changes) => evening.press({ type: "accounts", changes }) };
}
