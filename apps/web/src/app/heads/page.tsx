import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { CountHeads } from "./count-heads.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Count Heads" };

/** The game of Count Heads. */
export default function HeadsPage(): ReactElement {
  return (
    <PageFrame
      path="/heads/"
      title="Count Heads"
      lead="You and the computer take turns to empty a piggy bank. More heads wins; the dollars never decide."
    >
      <CountHeads />
    </PageFrame>
  );
}
