import { createElement, Fragment, type ReactElement, type ReactNode } from "react";

/** The pieces of a message that has elements among its values, as `RoomWords.pieces` gives them. */
export function sentence(pieces: readonly ReactNode[]): ReactElement {
  return createElement(Fragment, null, ...pieces);
}
