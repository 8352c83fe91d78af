import type { ReactElement } from "react";
import { useCode } from "@/browser/use-code.ts";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type HostedRoom, useHosting } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { GoLiveForm } from "./go-live.tsx";

function OpenRoom({ room }: { room: HostedRoom }): ReactElement {
  const code = useCode(() => import("./room-controls.tsx"));
  if (code === "missing") return <Notice tone="error">This could not be loaded. Check the connection.</Notice>;
  return code ? <code.RoomControls room={room} /> : <Hint>Loading…</Hint>;
}

/** The room's players and settings or, without a room, the way to open one. */
export function LivePanel(): ReactElement {
  const { press } = useEvening();
  const { room } = useHosting();
  return room ? <OpenRoom room={room} /> : <GoLiveForm onLive={() => press({ type: "play-on" })} />;
}
