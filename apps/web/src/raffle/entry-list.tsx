import { formatRun, type RaffleEntry } from "@fairdraw/core/raffle";
import { type ReactElement, useState } from "react";
import { useWords } from "@/language/words.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Field } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";

const [MOST_WITHOUT_SEARCH, MOST_SHOWN] = [10, 100];

function isSought({ name, colour, first, count }: RaffleEntry, words: readonly string[]): boolean {
  const text = `${name} ${colour}`.toLowerCase();
  return words.every((word) => text.includes(word) || (Number(word) >= first && Number(word) < first + count));
}

/** A raffle's entries, each with its tickets. A long list can be searched. */
export function EntryList({ entries }: { entries: readonly RaffleEntry[] }): ReactElement {
  const [typed, setTyped] = useState("");
  const { say, locale } = useWords();
  const canSearch = entries.length > MOST_WITHOUT_SEARCH;
  const words = (canSearch && typed.toLowerCase().match(/\S+/g)) || [];
  const found = entries.filter((entry) => isSought(entry, words));
  const hasNames = entries.some(({ name }) => name !== "");
  const rows = found
    .slice(0, MOST_SHOWN)
    .map((entry) => [formatRun(entry), ...(hasNames ? [entry.name] : []), entry.count.toLocaleString(locale)] as const);
  return (
    <>
      {canSearch && <Field label={say("entries-find")} type="search" value={typed} onChange={setTyped} />}
      <DataTable
        label={say("certificate-entries")}
        columns={[say("entries-numbers"), ...(hasNames ? [say("entries-name")] : []), say("entries-tickets")]}
        rows={rows}
      />
      {rows.length < entries.length && (
        <Hint role="status">{say("entries-shown", { shown: rows.length, entries: entries.length })}</Hint>
      )}
    </>
  );
}
