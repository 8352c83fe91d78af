import { formatRun, type RaffleEntry } from "@fairdraw/core/raffle";
import { formatCount } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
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
  const canSearch = entries.length > MOST_WITHOUT_SEARCH;
  const words = (canSearch && typed.toLowerCase().match(/\S+/g)) || [];
  const found = entries.filter((entry) => isSought(entry, words));
  const hasNames = entries.some(({ name }) => name !== "");
  const rows = found
    .slice(0, MOST_SHOWN)
    .map((entry) => [formatRun(entry), ...(hasNames ? [entry.name] : []), formatCount(entry.count)] as const);
  return (
    <>
      {canSearch && <Field label="Find a name or a ticket" type="search" value={typed} onChange={setTyped} />}
      <DataTable label="Entries" columns={["Numbers", ...(hasNames ? ["Name"] : []), "Tickets"]} rows={rows} />
      {rows.length < entries.length && (
        <Hint role="status">
          Showing {formatCount(rows.length)} of {formatCount(entries.length)} entries.
        </Hint>
      )}
    </>
  );
}
