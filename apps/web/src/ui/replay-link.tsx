import { makeFragment } from "@fairdraw/core/links";
import type { ReactElement } from "react";
import { CopyField } from "./copy-field.tsx";

interface ReplayLinkProps {
  /** Such as `game` or `deal`. */
  what: string;
  /** What the page's `useGameLink` needs to show it again. */
  values: Record<string, string | number>;
  /** Shown under the link. */
  seed?: string;
}

/** The link back to this page that shows the same again. It cannot be drawn on the server. */
export function ReplayLink({ what, values, seed }: ReplayLinkProps): ReactElement {
  const { origin, pathname } = window.location;
  const link = origin + pathname + makeFragment(values);
  return <CopyField label={`Link that replays this ${what}`} text={link} hint={seed && `Seed: ${seed}`} />;
}
