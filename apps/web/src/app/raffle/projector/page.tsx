import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Projector } from "./projector.tsx";

/** Names the window. */
export const metadata: Metadata = { title: "Raffle projector" };

/** The window that the room sees. */
export default function ProjectorPage(): ReactElement {
  return <Projector />;
}
