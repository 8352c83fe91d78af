import { printable } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Screen } from "../../../components/screen.tsx";
import { COLOURS } from "../../../components/theme.ts";
import { countPlayers, warnOfRoom } from "../../text/room.ts";
import { useCaller } from "../common/use-caller.ts";
import { GoLivePage } from "./go-live-page.tsx";
import { LinkCode } from "./link-code.tsx";
import { PlayersPage } from "./players-page.tsx";
import { describeRoom } from "./room-line.tsx";

/** The room's code for all to see, with its players a key away. With no room open, the way to open one. */
export function LivePage(): ReactElement {
  const caller = useCaller();
  const { room, back } = caller;
  const [showsPlayers, setShowsPlayers] = useState(false);
  if (!room || room.state === "ended") return <GoLivePage />;
  if (showsPlayers) return <PlayersPage room={room} onBack={() => setShowsPlayers(false)} />;

  const warnings = room.problem ? [room.problem] : warnOfRoom(room, caller);
  return (
    <Screen
      title="Bingo › Live room"
      status={describeRoom(room)}
      about="Players scan the QR code, or open the address and type the room's code. A second device shows the projector's view."
      keys={[
        { keys: ["enter"], label: "to the game", run: back },
        {
          keys: ["p"],
          label: "players",
          help: "The players, and the room's options",
          run: () => setShowsPlayers(true),
        },
      ]}
      onBack={back}
    >
      <LinkCode link={room.joinLink}>
        <Text>
          {"Room: "}
          <Text bold color={COLOURS.accent}>
            {room.code}
          </Text>
        </Text>
        <Text bold>{printable(room.playPage)}</Text>
        <Text>{`${countPlayers(caller)}${room.locked ? ", locked" : ""}\n`}</Text>
        <Text dimColor>{`Projector:\n${printable(room.projectorLink)}\n`}</Text>
        <Text color={COLOURS.accent}>{warnings.map((warning) => `! ${warning}`).join("\n")}</Text>
      </LinkCode>
    </Screen>
  );
}
