import { parseBall } from "@fairdraw/core/bingo/variants";
import { type ReactElement, useState } from "react";
import { Hint } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { CallList } from "../room/call-list.tsx";

/** The calls in order. A real cage's can be corrected in place. */
export function History(): ReactElement {
  const { view, variant, dispatch } = useEvening();
  const { calls, can } = view.game;
  const [picked, setPicked] = useState<number | null>(null);
  if (calls.length === 0) return <p>No ball has been called yet.</p>;
  return (
    <>
      {can.correct && <Hint>Choose a ball that was mistyped, to correct it.</Hint>}
      <CallList calls={calls} variant={variant} picked={picked} onPick={can.correct ? setPicked : undefined} />
      {picked !== null && (
        <LineForm
          key={picked}
          autoFocus
          name="ball"
          label={`The right ball for call ${picked}`}
          hint={<span role="status">{`Call ${picked} is ${variant.nameOf(calls[picked - 1])}.`}</span>}
          inputMode="numeric"
          verb="Correct it"
          isPrimary
          onEnter={(text) => dispatch({ type: "correct", call: picked, ball: parseBall(text, variant) })}
        />
      )}
    </>
  );
}
