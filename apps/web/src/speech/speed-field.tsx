import type { ReactElement } from "react";
import { useWords } from "@/language/words.tsx";
import { Select } from "@/ui/field.tsx";
import type { Speech } from "./use-speech.ts";

const SPEEDS = [
  [0.6, "slowest"],
  [0.75, "slow"],
  [0.9, "usual"],
  [1.1, "quick"],
  [1.3, "quickest"],
] as const;

/** How fast the voices speak. */
export function SpeedField({ speech: { preferences, prefer } }: { speech: Speech }): ReactElement {
  const { say } = useWords();
  const options = SPEEDS.map(([value, speed]) => ({ value: value as number, label: say("speed-name", { speed }) }));
  return (
    <Select
      label={say("speed-of-speech")}
      options={options}
      value={preferences.speed}
      onChange={(speed) => prefer({ speed })}
    />
  );
}
