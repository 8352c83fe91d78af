import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Teacher } from "./teacher.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Challenges for a class" };

/** A teacher's page, apart from the pupils' because it has the answers. */
export default function TeacherPage(): ReactElement {
  return (
    <PageFrame
      path="/bag/"
      title="Challenges for a class"
      lead="Choose a level. The link and the worksheet give everyone the same ten challenges."
    >
      <Teacher />
    </PageFrame>
  );
}
