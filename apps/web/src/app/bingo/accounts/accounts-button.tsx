import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Opens the accounts, from the set-up or from a game. */
export function AccountsButton(): ReactElement {
  const { press } = useEvening();
  return <Button onClick={() => press({ type: "open", panel: "accounts" })}>Accounts</Button>;
}
