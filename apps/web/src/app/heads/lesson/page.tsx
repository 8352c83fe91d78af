import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Lesson } from "./lesson.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "A lesson with Count Heads" };

/** Count Heads for a class, on one screen. */
export default function LessonPage(): ReactElement {
  return (
    <PageFrame path="/heads/" title="A lesson with Count Heads" fill>
      <Lesson />
    </PageFrame>
  );
}
