import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OpenEvening } from "../evening/open-evening.tsx";
import { Phones } from "./phones.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Cards on phones" };

/** Where the host hands out cards as links and QR codes. */
export default function PhonesPage(): ReactElement {
  return (
    <OpenEvening
      page="phones"
      title="Cards on phones"
      lead="Players open a link and tap to daub. They need no app and no account."
    >
      <Phones />
    </OpenEvening>
  );
}
