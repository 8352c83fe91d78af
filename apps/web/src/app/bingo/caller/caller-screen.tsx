import type { ReactElement } from "react";

/** The host's screen. */
export function CallerScreen(): ReactElement {
  return <p>Calling</p>;
}
