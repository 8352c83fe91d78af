import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { FittingQrCode } from "../../../components/qr-code.tsx";
import { Screen } from "../../../components/screen.tsx";
import { COLOURS } from "../../../components/theme.ts";
import { qrLines } from "../../../plain/qr-lines.ts";
import { countPlayers, warnOfRoom } from "../../text/room.ts";
import { useCaller } from "../common/use-caller.ts";
import { GoLivePage } from "./go-live-page.tsx";
import { PlayersPage } from "./players-page.tsx";
import { describeRoom } from "./room-line.tsx";

const WIDEST_CODE = 45;

/** The room's code for all to see, with its players a key away. With no room open, the way to open one. */
export function LivePage(): ReactElement {
  const caller = useCaller();
  const { room, words, back } = caller;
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
      <Box columnGap={2} alignItems="center" flexGrow={1}>
        <Box width={Math.min(WIDEST_CODE, qrLines(room.joinLink)?.[0].length ?? WIDEST_CODE)} flexShrink={0}>
          <FittingQrCode link={room.joinLink} width={WIDEST_CODE} />
        </Box>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Text bold>{words.say("join-by-scan", { address: `\n${printable(room.playPage)}` })}</Text>
          <Text bold color={COLOURS.accent}>
            {words.say("join-and-type", { code: room.code })}
          </Text>
          <Text>{`${countPlayers(caller)}${room.locked ? ", locked" : ""}\n`}</Text>
          <Text dimColor>{`Projector:\n${printable(room.projectorLink)}\n`}</Text>
          <Text color={COLOURS.accent}>{warnings.map((warning) => `! ${warning}`).join("\n")}</Text>
        </Box>
      </Box>
    </Screen>
  );
}
