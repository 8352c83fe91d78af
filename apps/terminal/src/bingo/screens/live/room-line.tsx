import { printable } from "@fairdraw/core/words";
import { Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../../../components/theme.ts";
import type { RoomStatus } from "../../../saving/room-connection.ts";
import { countPlayers } from "../../text/room.ts";
import { useCaller } from "../common/use-caller.ts";

const STATES = { connecting: "connecting", live: "live", behind: "BEHIND", ended: "closed" };

/** For the top right corner, as in `K7M2QX live`. */
export function describeRoom({ code, state }: RoomStatus): string {
  return `${code} ${STATES[state]}`;
}

/** Whether the game's screen has anything to say of a room. */
export function isWorthALine(room: RoomStatus | null): room is RoomStatus {
  return room !== null && (room.state !== "ended" || room.problem !== null);
}

/** Where to join, or what is wrong with the room, in one line. */
export function RoomLine({ room }: { room: RoomStatus }): ReactElement {
  const caller = useCaller();
  const { problem, playPage, code, locked } = room;
  if (problem) return <Text color={COLOURS.accent} wrap="truncate-middle">{`! ${problem} The game goes on.`}</Text>;
  return (
    <Text wrap="truncate-middle">
      {`${locked ? "Locked:" : "Join at"} ${printable(playPage)} · code `}
      <Text bold color={COLOURS.accent}>
        {code}
      </Text>
      {` · ${countPlayers(caller)}`}
    </Text>
  );
}
