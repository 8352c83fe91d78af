import type { Metadata } from "next";
import type { ReactElement } from "react";
import { NoScript } from "@/language/every-language.tsx";
import { LinkedRoom } from "./linked-room.tsx";

/** Names the browser's tab. With the site's manifest, a shortcut to a room would open the home page instead. */
export const metadata: Metadata = { title: "Join a game", manifest: null };

/** A player's phone in a live room. It has no header, so that no stray tap leads away. */
export default function PlayPage(): ReactElement {
  return (
    <>
      <NoScript message="door-no-script" />
      <LinkedRoom />
    </>
  );
}
