import { InputError } from "@fairdraw/core/base";
import { parsePlayerName, playLink, type RoomLink } from "@fairdraw/core/live";
import { type ReactElement, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { CopyField } from "@/ui/copy-field.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Stack } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { Notice } from "@/ui/notice.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import type { HostedRoom } from "../evening/hosting.tsx";

/** A seat, with the numbers of its cards or books. */
export interface ListedSeat {
  number: number;
  name: string;
  removed: boolean;
  isWaiting: boolean;
  first: number;
  last: number;
}

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** One player, and what the host can do for them. */
export function SeatRow({ seat, unit, room }: { seat: ListedSeat; unit: string; room: HostedRoom }): ReactElement {
  const { number, name, removed, isWaiting, first, last } = seat;
  const { host, publicSite } = room;
  const [doing, setDoing] = useState<"rename" | "remove" | "give-back" | null>(null);
  const [given, setGiven] = useState<RoomLink | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const renameButton = useRef<HTMLButtonElement>(null);
  const link = given && playLink(publicSite, given);
  const cancel = (): void => setDoing(null);

  function carryOut(deed: Promise<unknown>): void {
    setDoing(null);
    setProblem(null);
    deed.catch((error) => (error instanceof InputError ? setProblem(error.message) : reportError(error)));
  }

  function rename(typed: string): void {
    carryOut(host.rename(number, parsePlayerName(typed)));
    renameButton.current?.focus();
  }

  function shutOut(): void {
    setGiven(null);
    carryOut(doing === "remove" ? host.remove(number) : host.giveBack(number).then(setGiven));
  }

  return (
    <li>
      <p>
        <bdi>{name}</bdi>
        <small>
          {first === last ? `${unit} ${first}` : `${unit}s ${first} to ${last}`}
          {removed && ", removed"}
          {isWaiting && ", waits for the next game"}
        </small>
      </p>
      <Button
        ref={renameButton}
        tone="quiet"
        aria-label={`Rename ${name}`}
        aria-expanded={doing === "rename"}
        onClick={() => setDoing(doing === "rename" ? null : "rename")}
      >
        Rename
      </Button>
      <Button tone="quiet" aria-label={`Give back the seat of ${name}`} onClick={() => setDoing("give-back")}>
        Give back
      </Button>
      <Button tone="quiet" aria-label={`Remove ${name}`} disabled={removed} onClick={() => setDoing("remove")}>
        Remove
      </Button>
      {doing === "rename" && (
        <LineForm autoFocus name="name" label="New name" verb="Save" initial={name} onEnter={rename} />
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      {link && (
        <Stack ref={scrollTo}>
          <QrCode text={link} label={`QR code of the seat of ${name}`} />
          <CopyField label="Link to this seat" text={link} hint="Whoever opens it has the seat, so show nobody else." />
        </Stack>
      )}
      <ConfirmDialog
        open={doing === "remove" || doing === "give-back"}
        title={doing === "remove" ? `Remove ${name}?` : `Give the seat of ${name} to another phone?`}
        confirmLabel={doing === "remove" ? "Remove" : "Show its code"}
        onConfirm={shutOut}
        onCancel={cancel}
      >
        {doing === "remove"
          ? `Their phone is shut out, and their ${unit}s go out of play. “Give back” undoes that.`
          : `The phone that has it is shut out. The one that scans the code gets the same ${unit}s, so keep this screen from the room.`}
      </ConfirmDialog>
    </li>
  );
}
