import { type ReactElement, useContext } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { SessionContext } from "../../../components/session.ts";
import { useCaller } from "./use-caller.ts";

/** Asks before the evening is left for the menu. */
export function LeaveQuestion(): ReactElement {
  const { goHome } = useContext(SessionContext);
  const { unsaved, back } = useCaller();
  const state = unsaved ? "The last moves are NOT saved." : "The evening is saved.";
  return <Confirm question={`${state} Leave it for the menu?`} onYes={() => goHome?.()} onNo={back} />;
}
