import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Stack } from "@/ui/layout.tsx";
import { LogCheck } from "./log-check.tsx";
import { ShuffleRace } from "./shuffle-race.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Fairness lab" };

/** Shuffles side by side, and the audit of a log. */
export default function LabPage(): ReactElement {
  return (
    <PageFrame
      path="/lab/"
      title="Fairness lab"
      lead="One bad shuffle looks like any other. Thousands of them give it away. See how, or check draws of your own."
    >
      <Stack>
        <ShuffleRace />
        <LogCheck />
      </Stack>
    </PageFrame>
  );
}
