import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Phones } from "./phones.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Cards on phones" };

/** Where the host hands out cards as links and QR codes. */
export default function PhonesPage(): ReactElement {
  return (
    <PageFrame
      path="/bingo/"
      title="Cards on phones"
      lead="Players open a link and tap to daub. They need no app and no account."
    >
      <Phones />
    </PageFrame>
  );
}
