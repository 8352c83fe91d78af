import { formatBall, parseBall } from "@fairdraw/core/bingo/cards";
import { type ReactElement, useState } from "react";
import { Hint } from "@/ui/layout.tsx";
import { CallList } from "../room/call-list.tsx";
import type { Desk } from "./desk.ts";
import { MoveField } from "./move-field.tsx";

/** The calls in order. A real cage's can be corrected in place. */
export function History({ desk: { view, play } }: { desk: Desk }): ReactElement {
  const { calls, can } = view.game;
  const { balls } = view.settings;
  const [picked, setPicked] = useState<number | null>(null);
  if (calls.length === 0) return <p>No ball has been called yet.</p>;
  return (
    <>
      {can.correct && <Hint>Choose a ball that was mistyped, to correct it.</Hint>}
      <CallList calls={calls} balls={balls} picked={picked} onPick={can.correct ? setPicked : undefined} />
      {picked !== null && (
        <MoveField
          key={picked}
          autoFocus
          name="ball"
          label={`The right ball for call ${picked}`}
          hint={<span role="status">{`Call ${picked} is ${formatBall(calls[picked - 1], balls)}.`}</span>}
          inputMode="numeric"
          verb="Correct it"
          isPrimary
          onEnter={(text) => play({ type: "correct", call: picked, ball: parseBall(text, balls) })}
        />
      )}
    </>
  );
}
