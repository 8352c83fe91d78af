import { isUnpriced, percentOf } from "@fairdraw/core/money";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { AccountsButton } from "./accounts-button.tsx";

/** Warns, from before its first ball, that a game is for a share of takings that are missing or cannot be read. */
export function ShareNotice(): ReactElement | null {
  const { view, statement } = useEvening();
  const shares = view.game.stages.filter(({ prize, won }) => percentOf(prize) && !won);
  if (shares.length === 0) return null;
  if (statement && !shares.some(({ prize }) => isUnpriced(prize))) return null;
  return (
    <Notice tone="warning" action={<AccountsButton />}>
      {statement
        ? say({ code: "share-of-nothing" })
        : "This game is played for a share of the takings, and the accounts have a mistake."}
    </Notice>
  );
}
