import { headCount, latestRoom } from "@fairdraw/core/bingo/evening";
import { formatCount } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { useHosting } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { useGoLive } from "./go-live.tsx";
import styles from "./live.module.css";

const STATES = { connecting: "Connecting", live: "Live", behind: "Behind", ended: "Closed" };

/** Goes live. From then on it tells how the room stands, and opens its panel. */
export function LiveButton({ onGoLive }: { onGoLive: () => void }): ReactElement {
  const { ledger, open, press } = useEvening();
  const { room, isOpening } = useHosting();
  const goLive = useGoLive();
  const openPanel = (): void => press({ type: "open", panel: "live" });

  function go(): void {
    goLive();
    onGoLive();
  }

  if (!room) {
    // While the panel is open, the button of that name is the panel's own.
    if (isOpening || open === "live") return <Button disabled>{isOpening ? "Connecting" : "Not live"}</Button>;
    return <Button onClick={go}>Go live</Button>;
  }
  const { joined, late } = headCount(latestRoom(ledger));
  return (
    <Button onClick={openPanel}>
      <span className={styles.lamp} data-state={room.state} />
      {STATES[room.state]}: {formatCount(joined)} joined
      {late > 0 && `, ${formatCount(late)} waiting`}
      {room.locked && ", locked"}
    </Button>
  );
}
