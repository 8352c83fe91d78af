import type { Metadata } from "next";
import type { ReactElement } from "react";
import { NoScript } from "@/language/every-language.tsx";
import { LinkedRoom } from "./linked-room.tsx";

/** The tab is named in the player's language. With the site's manifest, a shortcut to a room would open the home page instead. */
export const metadata: Metadata = { title: null, manifest: null };

/** A player's phone in a live room. It has no header, so that no stray tap leads away. */
export default function PlayPage(): ReactElement {
  return (
    <>
      <NoScript message="door-no-script" />
      <LinkedRoom />
    </>
  );
}
