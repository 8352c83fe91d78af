import { parseWholeNumber } from "@fairdraw/core/base";
import { parseBall } from "@fairdraw/core/bingo/variants";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Columns, Hint, Row } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { CallList } from "../room/call-list.tsx";

function MendCall({ call }: { call: number }): ReactElement {
  const { view, variant, dispatch, press } = useEvening();
  const { calls } = view.game;
  const otherCall = { name: "The other call", min: 1, max: calls.length, field: "other" };
  return (
    <>
      <Row>
        <b role="status">{`Call ${call} is ${variant.nameOf(calls[call - 1])}.`}</b>
        <Button onClick={() => press({ type: "remove", call }, "remove")}>Take it out</Button>
      </Row>
      <Columns least="15rem">
        <LineForm
          autoFocus
          name="ball"
          label={`The right ball for call ${call}`}
          inputMode="numeric"
          verb="Correct it"
          isPrimary
          onEnter={(text) => dispatch({ type: "correct", call, ball: parseBall(text, variant) })}
        />
        <LineForm
          name="ball"
          label="A missed ball that came before it"
          inputMode="numeric"
          verb="Put it in"
          onEnter={(text) => dispatch({ type: "insert", call, ball: parseBall(text, variant) })}
        />
        <LineForm
          name="other"
          label="The call to swap it with"
          inputMode="numeric"
          verb="Swap them"
          onEnter={(text) => dispatch({ type: "swap", call, other: parseWholeNumber(text, otherCall) })}
        />
      </Columns>
    </>
  );
}

/** The calls in order. A real cage's can be mended in place. */
export function History(): ReactElement {
  const { view, variant } = useEvening();
  const { calls, can } = view.game;
  const [picked, setPicked] = useState<number | null>(null);
  if (calls.length === 0) return <p>No ball has been called yet.</p>;
  return (
    <>
      {can.correct && <Hint>Choose a ball to correct it, take it out, swap it or put a missed one before it.</Hint>}
      <CallList calls={calls} variant={variant} picked={picked} onPick={can.correct ? setPicked : undefined} />
      {picked !== null && picked <= calls.length && <MendCall key={picked} call={picked} />}
    </>
  );
}
