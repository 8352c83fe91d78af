import { CountHeadsPlayback, type CountHeadsView } from "@fairdraw/core/count-heads";
import { formatAmount } from "@fairdraw/core/money";
import { formatCount, PLAYER_NAMES } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { writeStored } from "@/browser/storage.ts";
import { Button } from "@/ui/button.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Felt, Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { GameTable } from "./game-table.tsx";
import { type KeptGame, STORED_GAME } from "./stored-game.ts";

function Rounds({ rounds }: Pick<CountHeadsView, "rounds">): ReactElement {
  if (rounds.length === 0) return <Hint>Each round is written down here as it ends.</Hint>;
  return (
    <DataTable
      label="The rounds so far"
      columns={["Round", "Heads", "Worth"]}
      rows={rounds.map(({ player, heads, tossed, headsCents }, before) => [
        `${before + 1}. ${PLAYER_NAMES[player]}`,
        `${formatCount(heads)} of ${formatCount(tossed)}`,
        formatAmount(headsCents),
      ])}
    />
  );
}

interface GameProps {
  game: KeptGame;
  onPlayAgain: () => void;
  onSetUp: () => void;
}

/** One game, from the empty bank to the result. */
export function Game({ game: { seed, settings, steps }, onPlayAgain, onSetUp }: GameProps): ReactElement {
  const [playback] = useState(() => new CountHeadsPlayback(seed, settings, steps));
  const view = useSyncExternalStore(playback.subscribe, playback.snapshot);
  const isOver = view.result !== null;

  useEffect(() => {
    writeStored(STORED_GAME, { seed, settings, steps: view.steps });
  }, [seed, settings, view.steps]);

  return (
    <WithSidebar>
      <Felt>
        <GameTable playback={playback} after="Play again" onAfter={onPlayAgain} />
      </Felt>
      <Stack>
        <Panel title="Rounds">
          {/* Redrawing a long table after every slice would cost more than playing the game. */}
          {view.running === "game" ? <Hint>Playing the rounds…</Hint> : <Rounds rounds={view.rounds} />}
          <Button onClick={onSetUp}>{isOver ? "Change the settings" : "Leave this game"}</Button>
        </Panel>
        {isOver && (
          <Panel title="Replay">
            <ReplayLink what="game" values={{ seed, ...settings }} seed={seed} />
          </Panel>
        )}
      </Stack>
    </WithSidebar>
  );
}
