import { unitOf } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import type { Round } from "./choices.ts";

/** Moves past a batch, so that latecomers get cards that nobody holds. */
export function GoOn({
  round: { plan, handOuts },
  onGoOn,
}: {
  round: Round;
  onGoOn: (from: string) => void;
}): ReactElement {
  const next = plan.from + plan.each * handOuts.length;
  return (
    <Row>
      <Hint>Handed these out, and more players to come?</Hint>
      <Button onClick={(event) => event.detail < 2 && onGoOn(String(next))}>
        Go on from {unitOf(plan)} {next}
      </Button>
    </Row>
  );
}
