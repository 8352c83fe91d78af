import { type ReactElement, useEffect } from "react";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { RecordButton } from "./record-download.tsx";

/** Asks the browser not to clear the evening. It need not agree, so at the end the host is reminded to take a copy. */
export function KeepEvening(): ReactElement | null {
  const { view, unsaved, open } = useEvening();
  useEffect(() => {
    navigator.storage?.persist().catch(() => {});
  }, []);
  if (!view.over || unsaved || open !== null) return null;
  return (
    <Notice action={<RecordButton />}>
      Keep a copy of this evening. A browser may clear it, as Safari does after a week without a visit.
    </Notice>
  );
}
