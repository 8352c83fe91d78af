import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Challenges } from "./challenges.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Money bag challenges" };

/** A pupil's page. It is just the window's height, so that the coins and the question are in view together. */
export default function ChallengesPage(): ReactElement {
  return (
    <PageFrame path="/bag/" fill>
      <Challenges />
    </PageFrame>
  );
}
