import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OpenEvening } from "./evening/open-evening.tsx";
import { SetUpOrCaller } from "./set-up-or-caller.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Bingo" };

/** The bingo caller. */
export default function BingoPage(): ReactElement {
  return (
    <OpenEvening
      page="evening"
      title="Bingo"
      lead="Call one game or a whole evening, with a draw that anyone can check."
    >
      <SetUpOrCaller />
    </OpenEvening>
  );
}
