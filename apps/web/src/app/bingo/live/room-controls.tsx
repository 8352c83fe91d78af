import { playLink, projectorLink, type RoomOptions } from "@fairdraw/core/live";
import { type ReactElement, useState } from "react";
import { setPublicAddress } from "@/browser/public-address.ts";
import { Button } from "@/ui/button.tsx";
import { CopyField } from "@/ui/copy-field.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Checkbox, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ChangeAddress } from "@/ui/public-address.tsx";
import type { HostedRoom } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { AddressNotice } from "./room-notices.tsx";
import { SeatList } from "./seat-list.tsx";

const DAUBING: { value: RoomOptions["daubing"]; label: string }[] = [
  { value: "hand", label: "By hand" },
  { value: "hints", label: "By hand, with hints" },
  { value: "auto", label: "Automatic" },
];

function Links({ room: { code, language, publicSite, addresses } }: { room: HostedRoom }): ReactElement {
  const sites = [...new Set([...addresses, publicSite])].map((site) => ({ value: site, label: site }));
  return (
    <Folded title="Links, and a projector on another device">
      <CopyField
        label="Link for players"
        text={playLink(publicSite, { code, language })}
        hint="Paste it into a call's chat."
      />
      <CopyField
        label="Link for a second projector"
        text={projectorLink(publicSite, code)}
        hint="Any device that opens it shows the room's view."
      />
      {sites.length > 1 && (
        <Select label="The address that phones use" options={sites} value={publicSite} onChange={setPublicAddress} />
      )}
      <ChangeAddress key={publicSite} />
    </Folded>
  );
}

/** All that the host can do with an open room. */
export function RoomControls({ room }: { room: HostedRoom }): ReactElement {
  const { press } = useEvening();
  const [asksToClose, setAsksToClose] = useState(false);
  const { host, code, problem } = room;

  function close(): void {
    host.close();
    press({ type: "play-on" });
  }

  return (
    <>
      {problem && (
        <Notice tone="warning">{problem} The game goes on here, and the phones catch up when it is back.</Notice>
      )}
      <AddressNotice room={room} />
      <div>
        <Checkbox
          label={`Lock room ${code}, so that nobody new joins`}
          value={room.locked}
          onChange={(locked) => host.set({ locked })}
        />
        <Checkbox
          label="Show the room the names that players gave"
          value={room.showsNames}
          onChange={(showsNames) => host.set({ showsNames })}
        />
      </div>
      <Select label="Daubing" options={DAUBING} value={room.daubing} onChange={(daubing) => host.set({ daubing })} />
      <Links room={room} />
      <SeatList room={room} />
      <Row>
        <Button tone="danger" onClick={() => setAsksToClose(true)}>
          Close the room
        </Button>
      </Row>
      <ConfirmDialog
        open={asksToClose}
        title={`Close room ${code}?`}
        confirmLabel="Close it"
        onConfirm={close}
        onCancel={() => setAsksToClose(false)}
      >
        Phones stop following the game, and this room cannot be opened again. Its cards stay in play, and you can check
        them by their ids.
      </ConfirmDialog>
    </>
  );
}
