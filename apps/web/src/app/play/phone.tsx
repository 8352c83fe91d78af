import type { RoomLink } from "@fairdraw/core/live";
import { type ReactElement, useState } from "react";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { troubleWith } from "@/live/trouble.ts";
import { NoRoomYet } from "@/live/way-in.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Door, linkToPlay } from "./door.tsx";
import { GameScreen } from "./game-screen.tsx";
import { Ground } from "./ground.tsx";
import { NameForm, SeatReturn } from "./take-seat.tsx";
import { type Playing, usePlayer } from "./use-player.ts";

/** A player's way through one room: finding it, taking a seat, and playing. */
export function Phone({ link }: { link: RoomLink }): ReactElement {
  const playing = usePlayer(link.code);
  return (
    <Ground evening={playing.room?.view.settings ?? link}>
      <Step link={link} playing={playing} />
    </Ground>
  );
}

function Step({ link, playing }: { link: RoomLink; playing: Playing }): ReactElement {
  const [{ code }, { say, pieces }] = [link, useWords()];
  const [offered, setOffered] = useState(link.seat);
  const { player, state, room, seat } = playing;
  if (!room)
    return (
      <Door>
        <NoRoomYet state={state} code={code} linkTo={linkToPlay} />
      </Door>
    );
  if (!offered && (seat?.state === "playing" || seat?.state === "late"))
    return <GameScreen {...playing} code={code} room={room} seat={seat} />;

  const trouble = troubleWith(playing);
  const { closed, door, seatsOpen } = room.snapshot;

  function wayIn(): ReactElement {
    if (offered) return <SeatReturn player={player} link={link} seat={offered} onTaken={() => setOffered(undefined)} />;
    if (seat?.state === "removed") return <Notice tone="error">{say("door-removed")}</Notice>;
    return (
      <>
        {seat && <Notice tone="error">{say("door-seat-lost")}</Notice>}
        <NameForm player={player} isLocked={door.locked} />
        {!seatsOpen && !door.locked && <p>{say("door-game-has-begun")}</p>}
      </>
    );
  }

  return (
    <Door title={room.view.settings.title || "Bingo"}>
      <p>{sentence(pieces("door-room", { room: <strong>{code}</strong> }))}</p>
      {trouble && <Notice tone="warning">{say(trouble)}</Notice>}
      {!closed && wayIn()}
      <ButtonLink path="/play/" tone="quiet">
        {say("door-another-room")}
      </ButtonLink>
    </Door>
  );
}
