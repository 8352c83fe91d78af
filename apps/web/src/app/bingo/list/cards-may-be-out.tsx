import { copyWithNewCards, earlierCardsWarning } from "@fairdraw/core/bingo/caller";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { TabEvening } from "../storage/tab-evening.ts";

/** Warns that the list's cards may have been printed elsewhere, and offers a copy that is safe to edit. */
export function CardsMayBeOut(): ReactElement | null {
  const evening = useEvening();
  const { draft, switchTo } = evening;
  const warning = earlierCardsWarning(evening);
  if (!draft || !warning) return null;
  const copy = <Button onClick={() => switchTo(TabEvening.setUp(copyWithNewCards(draft)))}>Edit a copy</Button>;
  return (
    <Notice tone="warning" action={copy}>
      {say(warning)}
    </Notice>
  );
}
