import { attempt } from "@fairdraw/core/base";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { hasEvening, parseEveningLink } from "@fairdraw/core/records";
import { useEffect, useEffectEvent, useState } from "react";
import { refusalOf } from "./storage/files.ts";
import { KeptEvening } from "./storage/kept-evening.ts";
import { currentEvening, findEvening, putEveningAway } from "./storage/shelf.ts";

/** Where the host is on the bingo page. */
export type Place =
  { at: "door" } | { at: "set-up"; linked?: EveningSettings; problem?: string } | { at: "caller"; kept: KeptEvening };

/** The place, and the ways out of it. */
export interface Night {
  place: Place;
  /** Makes this tab the caller of an evening. */
  call: (kept: KeptEvening) => Promise<void>;
  /** Takes an evening back from another tab. */
  takeBack: (kept: KeptEvening) => Promise<void>;
  /** Leaves the evening on the shelf, and goes to the set-up. */
  leave: () => void;
  /** An evening that storage has refused exists only in this page, so every way out waits for one of these answers. */
  question: { leave: () => void; stay: () => void } | null;
}

/** Takes an evening's link out of the address, where a reload or the Back button would follow it again. */
export function forgetLink(): void {
  history.replaceState(null, "", location.pathname);
}

function refused(cause: string): Place {
  return { at: "set-up", problem: `The last evening cannot be resumed, and is left as it was. ${cause}` };
}

function placeOfLink(hash: string): Place {
  const linked = attempt(() => parseEveningLink(hash));
  return linked.ok ? { at: "set-up", linked: linked.value } : { at: "set-up", problem: linked.error.message };
}

async function placeOfLastVisit(): Promise<Place> {
  const id = await currentEvening();
  const found = id === null ? undefined : await findEvening(id);
  if (id === null || found === undefined) return { at: "set-up" };
  const resumed = attempt(() => KeptEvening.resume(id, found));
  return resumed.ok ? { at: "caller", kept: resumed.value } : refused(resumed.error.message);
}

/** Opens an evening's link as a set-up, or else resumes the last evening. */
export function useNight(): Night {
  const [place, setPlace] = useState<Place>({ at: "door" });
  const [question, setQuestion] = useState<Night["question"]>(null);
  const open = place.at === "caller" ? place.kept : null;

  function askIfUnsaved(go: () => void): void {
    const answer = (action: () => void) => (): void => {
      setQuestion(null);
      action();
    };
    if (open?.shown().unsaved) setQuestion({ leave: answer(go), stay: answer(forgetLink) });
    else go();
  }

  const followLink = useEffectEvent((): void => {
    const { hash } = location;
    if (hasEvening(hash)) askIfUnsaved(() => setPlace(placeOfLink(hash)));
  });

  useEffect(() => {
    let isWanted = true;
    const listener = (): void => followLink();
    async function resume(): Promise<void> {
      const last = await placeOfLastVisit();
      if (last.at === "caller") last.kept[isWanted ? "giveWay" : "close"]();
      if (isWanted) setPlace(last);
    }
    if (hasEvening(location.hash)) followLink();
    else resume();
    window.addEventListener("hashchange", listener);
    return () => {
      isWanted = false;
      window.removeEventListener("hashchange", listener);
    };
  }, []);

  useEffect(() => () => open?.close(), [open]);

  async function call(kept: KeptEvening): Promise<void> {
    forgetLink();
    await kept.takeOver();
    setPlace({ at: "caller", kept });
  }

  function takeBack(kept: KeptEvening): Promise<void> {
    return kept.latest().then(call, (error) => setPlace(refused(refusalOf(error))));
  }

  async function goToSetUp(): Promise<void> {
    if (!open?.shown().isElsewhere) await putEveningAway();
    setPlace({ at: "set-up" });
  }

  return { place, call, takeBack, leave: () => askIfUnsaved(goToSetUp), question };
}
