import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Row } from "@/ui/layout.tsx";
import { TwoBagsView } from "./two-bags.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Money bag" };

/** The two money bags. */
export default function BagPage(): ReactElement {
  return (
    <PageFrame
      path="/bag/"
      title="Money bag"
      lead="Tap a coin to add it. Buy something, and what is left comes back in the fewest coins."
    >
      <Row>
        <ButtonLink path="/bag/challenges/">Try the challenges</ButtonLink>
        <ButtonLink tone="quiet" path="/bag/teacher/">
          For teachers
        </ButtonLink>
      </Row>
      <TwoBagsView />
    </PageFrame>
  );
}
