import { parseWholeNumber } from "@fairdraw/core/base";
import { INTERVAL_MINUTES } from "@fairdraw/core/bingo/caller";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Hint } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Starts an interval, or shows the welcome. */
export function SceneOptions(): ReactElement {
  const { dispatch, press } = useEvening();
  return (
    <>
      <LineForm
        name="minutes"
        label="Minutes of the interval"
        hint="The room sees a countdown and the next game."
        inputMode="numeric"
        initial="10"
        verb="Start the interval"
        isPrimary
        onEnter={(text) => dispatch({ type: "scene", scene: { minutes: parseWholeNumber(text, INTERVAL_MINUTES) } })}
      />
      <Button onClick={() => press({ type: "scene", scene: "welcome" })}>Show the welcome</Button>
      <Hint>Either stays on this screen and the projector until you go back to the game.</Hint>
    </>
  );
}
