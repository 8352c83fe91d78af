import { parseWholeNumber } from "@fairdraw/core/base";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Columns, Hint, Row } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { CallList } from "../room/call-list.tsx";
import { tellCall } from "../room/wording.ts";
import { ItemForm } from "./item-form.tsx";

function MendCall({ call }: { call: number }): ReactElement {
  const { calls, variant, dispatch, press } = useEvening();
  const otherCall = { name: "The other call", min: 1, max: calls.length, field: "other" };
  return (
    <>
      <Row>
        <b role="status">{`Call ${call} is ${tellCall(calls[call - 1])}.`}</b>
        <Button onClick={() => press({ type: "remove", call }, "remove")}>Take it out</Button>
      </Row>
      <Columns least="15rem">
        <ItemForm
          autoFocus
          label={`The right ${variant.itemNoun} for call ${call}`}
          verb="Correct it"
          isPrimary
          onItem={(ball) => dispatch({ type: "correct", call, ball })}
        />
        <ItemForm
          label={`A missed ${variant.itemNoun} that came before it`}
          verb="Put it in"
          onItem={(ball) => dispatch({ type: "insert", call, ball })}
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

/** The calls in order. Any answer can be revealed, and a real cage's can be mended in place. */
export function History(): ReactElement {
  const { view, variant, calls, press } = useEvening();
  const { can, over } = view.game;
  const [picked, setPicked] = useState<number | null>(null);
  if (calls.length === 0) return <p>No {variant.itemNoun} has been called yet.</p>;
  return (
    <>
      {can.correct && (
        <Hint>Choose a {variant.itemNoun} to correct it, take it out, swap it or put a missed one before it.</Hint>
      )}
      <CallList
        calls={calls}
        variant={variant}
        picked={picked}
        onPick={can.correct ? setPicked : undefined}
        onReveal={over ? undefined : (call) => press({ type: "reveal", call }, `reveal ${call}`)}
      />
      {picked !== null && picked <= calls.length && <MendCall key={picked} call={picked} />}
    </>
  );
}
