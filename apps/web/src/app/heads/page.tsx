import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Panel, Row } from "@/ui/layout.tsx";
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
      <Panel title="For a class" className="screen-only">
        <p>Two teams vote on what will happen. Then a chart builds up, game by game, beside the exact chances.</p>
        <Row>
          <ButtonLink path="/heads/lesson/">Teach a lesson</ButtonLink>
        </Row>
      </Panel>
    </PageFrame>
  );
}
