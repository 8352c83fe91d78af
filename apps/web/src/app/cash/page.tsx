import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { CashBoxView } from "./cash-box.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Cash box" };

/** The cash box. */
export default function CashPage(): ReactElement {
  return (
    <PageFrame
      path="/cash/"
      title="Cash box"
      lead="Count what is in the box. Then see what to keep, what to bank, and which pieces to hand over."
    >
      <CashBoxView />
    </PageFrame>
  );
}
