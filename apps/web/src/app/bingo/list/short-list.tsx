import { type EveningSettings, withoutPictures } from "@fairdraw/core/bingo/evening";
import { type Fact, say } from "@fairdraw/core/words";
import { type ReactElement, useMemo } from "react";
import { useFollowingJob } from "@/browser/use-job.ts";
import { Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** Warns if the list is so short that most games tie, or that two cards in play are alike. */
export function ShortListWarnings(): ReactElement {
  const { view, inPlay, draftProblem } = useEvening();
  const { settings } = view;
  const isSound = !draftProblem && settings.list !== undefined;
  const order = useMemo(
    () => (isSound ? withoutPictures({ ...settings, cards: inPlay }) : null),
    [isSound, settings, inPlay],
  );
  const { result, isCurrent } = useFollowingJob<EveningSettings, Fact[]>(
    () => new Worker(new URL("./short-list.worker.ts", import.meta.url)),
    order,
  );
  const warnings = (order && result) ?? [];
  return (
    <Status aria-busy={!isCurrent}>
      {warnings.length > 0 && <Notice tone="warning">{warnings.map(say).join(" ")}</Notice>}
    </Status>
  );
}
