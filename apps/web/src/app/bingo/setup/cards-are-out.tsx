import { copyWithNewCards } from "@fairdraw/core/bingo/caller";
import { type Draft, type ListDraft, listDraftOf } from "@fairdraw/core/bingo/evening";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type Evening, useEvening } from "../evening/use-evening.ts";
import { TabEvening } from "../storage/tab-evening.ts";

/**
 * What the host is told if the set-up was changed away from the cards that are out. A list that has become too short or
 * has a mistake is not the one on those cards either.
 */
export function whyCardsFail({ draft, draftProblem, ledger, stock }: Evening): string | null {
  if (draftProblem?.fact?.code === "cards-are-out") return draftProblem.message;
  const isListChanged = ledger.handOuts.length > 0 && draft?.usesList && draftProblem?.field === "list";
  return isListChanged ? say({ code: stock.list ? "list-cards-are-out" : "cards-are-out", set: stock.set }) : null;
}

/** Says that the set-up was changed away from the cards that are out, and offers the ways on. */
export function CardsAreOut(): ReactElement | null {
  const evening = useEvening();
  const { draft, draftProblem, stock, dispatch, press, edit, switchTo } = evening;
  // The evening has its list in the order of the alphabet, so the host's own order is remembered here.
  const [lastSound, setLastSound] = useState<ListDraft>();
  if (!draftProblem && draft?.typedList !== lastSound) setLastSound(draft?.typedList);
  const message = whyCardsFail(evening);
  if (!draft || !message) return null;

  const { list, balls } = stock;
  const undoing: Partial<Draft> = list ? { usesList: true, typedList: lastSound ?? listDraftOf(list) } : { balls };
  const isAboutList = draftProblem?.field === "list";

  async function goOnWithCopy(changed: Draft): Promise<void> {
    await dispatch({ type: "edit", changes: undoing });
    switchTo(TabEvening.setUp(copyWithNewCards(changed)));
  }

  return (
    <Notice
      tone="error"
      action={
        <Row>
          {isAboutList && <Button onClick={() => goOnWithCopy(draft)}>Go on with a copy</Button>}
          {isAboutList && <Button onClick={() => edit(undoing)}>Undo the change</Button>}
          {!(list && draft.usesList && isAboutList) && (
            <Button onClick={() => press({ type: "take-back", handOut: "all" })}>Take them all back</Button>
          )}
        </Row>
      }
    >
      {message}
    </Notice>
  );
}
