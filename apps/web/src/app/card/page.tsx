import type { Metadata } from "next";
import type { ReactElement } from "react";
import { NoScript } from "@/language/every-language.tsx";
import { LinkedCards } from "./linked-cards.tsx";

/** The tab is named in the player's language. With the site's manifest, a shortcut to a card would open the home page instead. */
export const metadata: Metadata = { title: null, manifest: null };

/** A player's cards. It has no header, so that the cards get the whole screen and no stray tap leads away. */
export default function CardPage(): ReactElement {
  return (
    <>
      <NoScript message="card-page-no-script" />
      <LinkedCards />
    </>
  );
}
