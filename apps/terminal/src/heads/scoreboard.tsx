import type { CountHeadsView, Player } from "@fairdraw/core/count-heads";
import { countOf, formatChance, PLAYER_NAMES } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BigDigits } from "../components/big-digits.tsx";

const BAR_WIDTH = 76;
/** Each side's colour. */
export const PLAYER_COLOURS: Record<Player, string> = { user: "yellow", computer: "cyan" };

function Score({ view, player }: { view: CountHeadsView; player: Player }): ReactElement {
  const hasTurn = view.player === player && !view.result;
  return (
    <Box flexDirection="column" width={BAR_WIDTH / 2} alignItems={player === "user" ? "flex-start" : "flex-end"}>
      <Box>
        <Text bold={hasTurn} wrap="truncate">{`${hasTurn ? "› " : ""}${(view.teams ?? PLAYER_NAMES)[player]}`}</Text>
        <Box flexShrink={0}>
          <Text bold={hasTurn}>: {countOf(view.heads[player], "head")}</Text>
        </Box>
      </Box>
      <BigDigits text={String(view.heads[player])} size="small" color={PLAYER_COLOURS[player]} />
    </Box>
  );
}

/** Both scores, over a bar of the exact chances from here. */
export function Scoreboard({ view }: { view: CountHeadsView }): ReactElement {
  const { user, tie, computer } = view.chances;
  const [userEnd, tieEnd] = [user, user + tie].map((chance) => Math.min(BAR_WIDTH, Math.round(chance * BAR_WIDTH)));
  return (
    <Box flexDirection="column" paddingX={1} paddingTop={1}>
      <Box justifyContent="space-between">
        <Score view={view} player="user" />
        <Score view={view} player="computer" />
      </Box>
      <Text>
        <Text color={PLAYER_COLOURS.user}>{"━".repeat(userEnd)}</Text>
        <Text dimColor>{"·".repeat(tieEnd - userEnd)}</Text>
        <Text color={PLAYER_COLOURS.computer}>{"═".repeat(BAR_WIDTH - tieEnd)}</Text>
      </Text>
      <Box justifyContent="space-between">
        <Text>{`${formatChance(user)} to win`.padEnd(14)}</Text>
        <Text dimColor>{formatChance(tie)} tie</Text>
        <Text>{`${formatChance(computer)} to win`.padStart(14)}</Text>
      </Box>
    </Box>
  );
}
