import type { ReactElement, ReactNode } from "react";
import { useCode } from "@/browser/use-code.ts";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { CardsAreOut } from "./cards-are-out.tsx";

/** The list's editor, around what the host does next. Its code is fetched when it is first shown. */
export function YourList({ children }: { children: ReactNode }): ReactElement {
  const code = useCode(() => import("../list/list-editor.tsx"));
  if (code === null) return <Hint>Loading the list's editor…</Hint>;
  if (code !== "missing") return <code.ListEditor alert={<CardsAreOut />}>{children}</code.ListEditor>;
  return (
    <>
      <Notice tone="warning">The list's editor could not be loaded. Reload to try again.</Notice>
      <CardsAreOut />
      {children}
    </>
  );
}
