import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Verifier } from "./verifier.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Check a draw" };

/** Recomputes a draw from its proof link or its saved file. */
export default function VerifyPage(): ReactElement {
  return (
    <PageFrame
      path="/verify/"
      title="Check a draw"
      lead="This page plays a game again from its seed, here in your browser."
    >
      <Verifier />
    </PageFrame>
  );
}
