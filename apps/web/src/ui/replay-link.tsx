import { makeFragment } from "@fairdraw/core/links";
import type { ReactElement } from "react";
import { CopyField } from "./copy-field.tsx";

interface ReplayLinkProps {
  /** Such as `game` or `deal`. */
  what: string;
  /** What the page's `useGameLink` needs to show it again. */
  values: { seed: string } & Record<string, string | number>;
}

/** The link back to this page that replays a finished game, and its seed. It cannot be drawn on the server. */
export function ReplayLink({ what, values }: ReplayLinkProps): ReactElement {
  const { origin, pathname } = window.location;
  const link = origin + pathname + makeFragment(values);
  return <CopyField label={`Link that replays this ${what}`} text={link} hint={`Seed: ${values.seed}`} />;
}
