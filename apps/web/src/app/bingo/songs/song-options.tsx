import { range } from "@fairdraw/core/base";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { usePreferences } from "@/browser/preferences.ts";
import { bindFields, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Columns } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { PlayOrder } from "./play-order.tsx";
import { SongChooser } from "./song-chooser.tsx";
import { useSongGaps } from "./use-song-gaps.ts";

const LENGTHS = range(1, 24).map((step) => ({ value: 5 * step, label: `${5 * step} s` }));
const PLACES = range(0, 60).map((step) => ({
  value: 5 * step,
  label: `${Math.floor(step / 12)}:${String(5 * (step % 12)).padStart(2, "0")}`,
}));

function Named({ title, names }: { title: string; names: readonly string[] }): ReactElement | null {
  if (names.length === 0) return null;
  return (
    <Folded title={title}>
      <ul>
        {[...new Set(names)].map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </Folded>
  );
}

/** The songs' files, which part of each is played, and the play order. */
export function SongOptions(): ReactElement {
  const { variant } = useEvening();
  const [preferences, prefer] = usePreferences();
  const [unreadable, setUnreadable] = useState<string[]>([]);
  const { withoutFile, unplayable } = useSongGaps();
  const bind = bindFields(preferences, prefer);
  return (
    <>
      <SongChooser onUnreadable={setUnreadable} />
      <Named title={`${countOf(unreadable.length, "file")} cannot be read`} names={unreadable} />
      <Named title={`No file for ${withoutFile.length} of ${countOf(variant.count, "song")}`} names={withoutFile} />
      <Named title={`This browser cannot play ${countOf(unplayable.length, "song")}`} names={unplayable} />
      <Columns least="10rem">
        <Select
          label="Length of a clip"
          hint="Auto-call waits for its end."
          options={LENGTHS}
          {...bind("clipSeconds")}
        />
        <Select label="Start each song at" hint="A short song starts earlier." options={PLACES} {...bind("clipFrom")} />
      </Columns>
      <PlayOrder />
    </>
  );
}
