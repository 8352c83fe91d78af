import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Lesson } from "./lesson.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Heads lesson" };

/** Count Heads for a class, on one screen. */
export default function LessonPage(): ReactElement {
  return (
    <PageFrame path="/heads/lesson/" title="Heads lesson" fill>
      <Lesson />
    </PageFrame>
  );
}
