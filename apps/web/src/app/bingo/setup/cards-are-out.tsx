import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Says that the set-up was changed away from the cards that are out, and offers to leave those behind. */
export function CardsAreOut(): ReactElement | null {
  const { draftProblem, press } = useEvening();
  if (draftProblem?.fact?.code !== "cards-are-out") return null;
  return (
    <Notice
      tone="error"
      action={<Button onClick={() => press({ type: "take-back", handOut: "all" })}>Take them all back</Button>}
    >
      {draftProblem.message}
    </Notice>
  );
}
