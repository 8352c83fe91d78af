import { makeFragment } from "@fairdraw/core/links";
import type { ReactElement } from "react";
import { CopyField } from "@/ui/copy-field.tsx";

/** The link back to this page with the same cards on the table. It cannot be drawn on the server. */
export function CardsLink({ values }: { values: Record<string, string> }): ReactElement {
  const { origin, pathname } = window.location;
  return <CopyField label="Link that replays this table" text={origin + pathname + makeFragment(values)} />;
}
