import type { Metadata } from "next";
import type { ReactElement } from "react";
import { BingoNight } from "./bingo-night.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Bingo" };

/** The bingo caller. */
export default function BingoPage(): ReactElement {
  return <BingoNight />;
}
