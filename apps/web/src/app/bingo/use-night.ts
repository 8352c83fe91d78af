import type { EveningSettings } from "@fairdraw/core/caller";
import { hasEvening, parseEveningLink } from "@fairdraw/core/evening-link";
import { attempt } from "@fairdraw/core/input";
import { useEffect, useState } from "react";
import { refusalOf } from "./keeping/files.ts";
import { KeptEvening } from "./keeping/kept-evening.ts";
import { currentEvening, findEvening, putEveningAway } from "./keeping/shelf.ts";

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
  /** Leaves an evening on the shelf, and goes to the set-up. */
  leave: (kept: KeptEvening) => Promise<void>;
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
  const open = place.at === "caller" ? place.kept : null;

  useEffect(() => {
    let isWanted = true;
    const followLink = (): void => {
      if (hasEvening(location.hash)) setPlace(placeOfLink(location.hash));
    };
    async function resume(): Promise<void> {
      const last = await placeOfLastVisit();
      if (last.at === "caller") last.kept[isWanted ? "giveWay" : "close"]();
      if (isWanted) setPlace(last);
    }
    if (hasEvening(location.hash)) followLink();
    else resume();
    window.addEventListener("hashchange", followLink);
    return () => {
      isWanted = false;
      window.removeEventListener("hashchange", followLink);
    };
  }, []);

  useEffect(() => () => open?.close(), [open]);

  async function call(kept: KeptEvening): Promise<void> {
    history.replaceState(null, "", location.pathname);
    await kept.takeOver();
    setPlace({ at: "caller", kept });
  }

  function takeBack(kept: KeptEvening): Promise<void> {
    return kept.latest().then(call, (error) => setPlace(refused(refusalOf(error))));
  }

  async function leave(kept: KeptEvening): Promise<void> {
    if (!kept.shown().isElsewhere) await putEveningAway();
    setPlace({ at: "set-up" });
  }

  return { place, call, takeBack, leave };
}
