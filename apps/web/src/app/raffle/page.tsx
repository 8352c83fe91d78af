import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OpenRaffle } from "./open-raffle.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Raffle" };

/** A raffle on its own. */
export default function RafflePage(): ReactElement {
  return <OpenRaffle />;
}
