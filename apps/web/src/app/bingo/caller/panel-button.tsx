import type { Panel } from "@fairdraw/core/bingo/caller";
import type { ComponentProps, ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** A button that opens a panel or, with `null`, goes back to the game. */
export function PanelButton({ panel, ...look }: ComponentProps<typeof Button> & { panel: Panel | null }): ReactElement {
  const { press } = useEvening();
  return <Button {...look} onClick={() => press(panel ? { type: "open", panel } : { type: "play-on" })} />;
}
