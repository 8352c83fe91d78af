import { isOwnMachine } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type HostedRoom, useHosting } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Warns if phones are sent where this room may not be. */
export function AddressNotice({ room: { publicSite, site, addresses } }: { room: HostedRoom }): ReactElement | null {
  if (isOwnMachine(publicSite))
    return (
      <Notice tone="warning">
        Phones cannot reach this server. Start it again as <code>fairdraw web --host 0.0.0.0</code> and reload this
        page.
      </Notice>
    );
  if ([site, ...addresses].includes(publicSite)) return null;
  return <Notice>Phones are sent to {publicSite}, your address for links. It must lead to this same server.</Notice>;
}

/** What the host must know of the room: that it is lost, and until play begins what its players will meet. */
export function RoomNotices(): ReactElement | null {
  const { view, open } = useEvening();
  const { room, lost, takeUp } = useHosting();
  const { number, begun, seal, sealed } = view.game;
  if (lost)
    return (
      <Notice tone="error" action={<Button onClick={takeUp}>{lost.isClosed ? "Dismiss" : "Host it here"}</Button>}>
        {lost.problem} Phones do not follow this screen.
      </Notice>
    );
  if (!room || begun || number > 1 || open === "live") return null;
  return (
    <>
      <AddressNotice room={room} />
      {seal !== null && !sealed && (
        <Notice>You typed the seed, so the room is told that the draw is not sealed.</Notice>
      )}
    </>
  );
}
