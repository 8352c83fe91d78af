import { LEVELS, type Level } from "@fairdraw/core/money/challenges";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Choice } from "@/ui/choice.tsx";

const OPTIONS = LEVELS.map((level) => ({
  value: level,
  title: say({ code: "challenge-level", level }),
  note: say({ code: "challenge-rule", level }),
}));

/** The choice of the three levels. */
export function LevelChoice(props: { value: Level; onChange: (level: Level) => void }): ReactElement {
  return <Choice label="Level" options={OPTIONS} {...props} />;
}
