import { attempt } from "@fairdraw/core/base";
import { eveningFragment } from "@fairdraw/core/records";
import type { ComponentProps, MouseEvent, ReactElement } from "react";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { useEvening } from "./use-evening.ts";

/** A link to another view of this evening. If the browser cannot store it, the link carries its settings. */
export function EveningLink({ path, ...link }: ComponentProps<typeof ButtonLink>): ReactElement {
  const { view, inPlay, unsaved, draft, tab } = useEvening();
  const fragment = attempt(() => (unsaved ? eveningFragment({ ...view.settings, cards: inPlay }) : ""));

  /** A set-up with many pictures may still be storing the last keys. */
  function leaveOnceSaved(event: MouseEvent<HTMLAnchorElement>): void {
    if (!draft || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const { href } = event.currentTarget;
    tab.caller.settle().then(() => window.location.assign(href));
  }

  return <ButtonLink path={path + (fragment.ok ? fragment.value : "")} onClick={leaveOnceSaved} {...link} />;
}

/** The way from printing or handing out to where the evening stands. */
export function BackToTheEvening(): ReactElement {
  const { draft, view, leave } = useEvening();
  return (
    <>
      <EveningLink path="/bingo/">{draft ? "Go to the set-up, to start calling" : "Back to the game"}</EveningLink>
      {view.over && <Button onClick={leave}>New evening</Button>}
    </>
  );
}
