"use client";

import { type ReactElement, useSyncExternalStore } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import { Caller } from "./caller/caller.tsx";
import { useNoStrayTaps } from "./caller/use-once.ts";
import type { KeptEvening } from "./keeping/kept-evening.ts";
import { Setup } from "./setup/setup.tsx";
import { type Night, useNight } from "./use-night.ts";

function OpenEvening({ kept, night }: { kept: KeptEvening; night: Night }): ReactElement {
  const shown = useSyncExternalStore(kept.subscribe, kept.shown);
  if (!shown.isElsewhere) return <Caller kept={kept} shown={shown} onLeave={() => night.leave(kept)} />;
  return (
    <Felt>
      <h2>Bingo is being called in another tab</h2>
      <p role="alert">
        Only one tab can call at a time. If you call from here, the other one stops, and no ball is lost.
      </p>
      <Row>
        <Button tone="primary" onClick={() => night.takeBack(kept)}>
          Call from here
        </Button>
        <ButtonLink path="/bingo/projector/">Make this tab the projector</ButtonLink>
        <Button onClick={() => night.leave(kept)}>Go to the set-up</Button>
      </Row>
    </Felt>
  );
}

/** The set-up or the caller. It brings its own frame, since only the caller fills the window. */
export function BingoNight(): ReactElement {
  const night = useNight();
  const { place } = night;
  useNoStrayTaps();
  return (
    <PageFrame
      path="/bingo/"
      title="Bingo"
      lead="Call one game or a whole evening, with a draw that anyone can check."
      fill={place.at === "caller"}
    >
      {place.at === "set-up" && (
        <Setup key={JSON.stringify(place)} linked={place.linked} problem={place.problem} onOpen={night.call} />
      )}
      {place.at === "caller" && <OpenEvening kept={place.kept} night={night} />}
    </PageFrame>
  );
}
