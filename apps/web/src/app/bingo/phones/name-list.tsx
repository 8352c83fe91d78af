import { oldHandOutMessage } from "@fairdraw/core/bingo/phones";
import type { ReactElement } from "react";
import { Labelled } from "@/ui/field.tsx";
import { CopyMessage } from "./copy-message.tsx";
import { GoOn } from "./go-on.tsx";
import type { WayProps } from "./props.ts";

/** Turns typed names into one message with a link for each. */
export function NameList({ site, round, choices, change, errorFor }: WayProps): ReactElement {
  return (
    <>
      <Labelled
        label="Names"
        hint="One on each line. They stay on this device, and are in no link."
        error={errorFor("names")}
      >
        {(control) => (
          <textarea
            rows={6}
            value={choices.names}
            onChange={(event) => change({ names: event.target.value })}
            {...control}
          />
        )}
      </Labelled>
      {round !== null && round.handOuts.length > 0 && (
        <>
          <CopyMessage message={oldHandOutMessage(site, round.handOuts)} />
          <GoOn round={round} onGoOn={(from) => change({ from, names: "" })} />
        </>
      )}
    </>
  );
}
