import { InputError } from "@fairdraw/core/base";
import type { RaffleDraft, RaffleHost } from "@fairdraw/core/raffle";
import { type ReactElement, use } from "react";
import { Choice } from "@/ui/choice.tsx";
import { bindFields, Checkbox, Field, Labelled, RefusalContext } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Pairs } from "@/ui/layout.tsx";
import { NamesFile } from "./names-file.tsx";
import { useRaffle } from "./use-raffle.ts";

const SOURCES = [
  { value: "tickets", title: "Numbered tickets", note: "From books, in any colours" },
  { value: "names", title: "Names", note: "Pasted, or from a spreadsheet" },
] as const;

interface BoundField<Name extends keyof RaffleDraft> {
  name: string;
  value: RaffleDraft[Name];
  onChange: (value: RaffleDraft[Name]) => void;
  error: string;
}

/** Ties controls to a raffle's draft, each with its mistake. An empty one has none until the host has tried to seal. */
export function useDraftFields(host: RaffleHost): <Name extends keyof RaffleDraft>(name: Name) => BoundField<Name> {
  const { draft, reading } = useRaffle(host);
  const bind = bindFields(draft, (changes) => host.press({ type: "edit", changes }));
  const missing = use(RefusalContext) && reading.settings instanceof InputError ? reading.settings : null;
  return (name) => {
    const mistake = reading.mistakes[name] ?? (missing?.field === name ? missing : null);
    return { ...bind(name), error: mistake?.message ?? "" };
  };
}

interface LinesProps extends BoundField<"names"> {
  label: string;
  hint: string;
  rows: number;
}

function Lines({ value, onChange, rows, ...labels }: LinesProps): ReactElement {
  return (
    <Labelled {...labels}>
      {(control) => (
        <textarea
          rows={rows}
          spellCheck={false}
          value={value}
          onChange={({ target }) => onChange(target.value)}
          {...control}
        />
      )}
    </Labelled>
  );
}

/** The tickets or the names. */
export function EntryFields({ host }: { host: RaffleHost }): ReactElement {
  const bind = useDraftFields(host);
  const source = bind("source");
  return (
    <>
      <Choice label="What goes in the drum" options={SOURCES} value={source.value} onChange={source.onChange} />
      {source.value === "tickets" ? (
        <>
          <Lines label="Ticket numbers" hint="Such as Blue 1-250, Red 301-420." rows={2} {...bind("tickets")} />
          <Folded title="Strike out what was not sold" isNeeded={bind("unsold").value !== ""}>
            <Lines label="Unsold tickets" hint="Such as Blue 41-44, Red 400-420." rows={2} {...bind("unsold")} />
          </Folded>
        </>
      ) : (
        <>
          <Lines
            label="Names, one on each line"
            hint="For more than one ticket, give every line its number after a comma, or paste two columns of a spreadsheet."
            rows={5}
            {...bind("names")}
          />
          <NamesFile host={host} />
          <Checkbox label="Each person can win only once" {...bind("once")} />
        </>
      )}
    </>
  );
}

/** The prizes, in the order of drawing. */
export function PrizeField({ host }: { host: RaffleHost }): ReactElement {
  return (
    <Lines
      label="Prizes, one on each line"
      hint="They are drawn from the top. A prize can be a thing, an amount, or a share of the takings such as 50/50."
      rows={3}
      {...useDraftFields(host)("prizes")}
    />
  );
}

/** What the tickets brought. It can be corrected after the seal. */
export function SalesFields({ host }: { host: RaffleHost }): ReactElement {
  const bind = useDraftFields(host);
  return (
    <Pairs>
      <Field label="Price of a ticket" inputMode="decimal" {...bind("price")} />
      <Field label="Or the takings" hint="If strips were sold for less." inputMode="decimal" {...bind("takings")} />
    </Pairs>
  );
}
