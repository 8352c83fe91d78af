import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { BallDraw } from "./ball-draw.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Bingo" };

/** Bingo balls and a board. */
export default function BingoPage(): ReactElement {
  return (
    <PageFrame path="/bingo/" title="Bingo" lead="Draw the balls one by one, and watch the flashboard light up.">
      <BallDraw />
    </PageFrame>
  );
}
