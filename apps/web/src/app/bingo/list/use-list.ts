import { EMPTY_LIST, editList, type ListDraft } from "@fairdraw/core/bingo/evening";
import { useEvening } from "../evening/use-evening.ts";

/** The set-up's list, as it is typed. */
export interface TypedList {
  list: ListDraft;
  /** The list as it is by now, for work that took a while. */
  latest: () => ListDraft;
  /** @throws `InputError` if the list would be too large to be kept. */
  change: (changes: Partial<ListDraft>) => void;
}

/** The list of the page's evening, and the way to change it. */
export function useList(): TypedList {
  const { draft, tab, edit } = useEvening();
  const latest = (): ListDraft => tab.caller.snapshot().draft?.typedList ?? EMPTY_LIST;
  return {
    list: draft?.typedList ?? EMPTY_LIST,
    latest,
    change: (changes) => edit({ typedList: editList(latest(), changes) }),
  };
}
