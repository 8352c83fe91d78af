import type { RoomLink } from "@fairdraw/core/live";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { troubleWith } from "@/live/trouble.ts";
import { NoRoomYet } from "@/live/way-in.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Door, TO_PLAY } from "./door.tsx";
import { GameScreen } from "./game-screen.tsx";
import { NameForm, SeatReturn } from "./take-seat.tsx";
import { usePlayer } from "./use-player.ts";

/** A player's way through one room: finding it, taking a seat, and playing. */
export function Phone({ link }: { link: RoomLink }): ReactElement {
  const { code } = link;
  const playing = usePlayer(code);
  const [offered, setOffered] = useState(link.seat);
  const { player, state, room, seat } = playing;
  if (!room)
    return (
      <Door>
        <NoRoomYet state={state} code={code} {...TO_PLAY} />
      </Door>
    );
  if (!offered && (seat?.state === "playing" || seat?.state === "late"))
    return <GameScreen {...playing} code={code} room={room} seat={seat} />;

  const trouble = troubleWith(playing);
  const { closed, door, seatsOpen } = room.snapshot;

  function wayIn(): ReactElement {
    if (offered) return <SeatReturn player={player} code={code} seat={offered} onTaken={() => setOffered(undefined)} />;
    if (seat?.state === "removed")
      return (
        <Notice tone="error">
          {say({ code: "your-claim", verdict: "removed" })} Ask the host if that is a mistake.
        </Notice>
      );
    return (
      <>
        {seat && (
          <Notice tone="error">
            {say({ code: "your-claim", verdict: "wrong-token" })} You can join again, with new cards.
          </Notice>
        )}
        <NameForm player={player} isLocked={door.locked} />
        {!seatsOpen && !door.locked && <p>This game has begun, so you will play from the next.</p>}
      </>
    );
  }

  return (
    <Door title={room.view.settings.title || "Bingo"}>
      <p>
        Room <strong>{code}</strong>
      </p>
      {trouble && <Notice tone="warning">{trouble}</Notice>}
      {!closed && wayIn()}
      <ButtonLink path="/play/" tone="quiet">
        Join another room
      </ButtonLink>
    </Door>
  );
}
