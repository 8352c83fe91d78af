import type { Caller, CallerSnapshot, Panel } from "@fairdraw/core/bingo/caller";
import { tellsOfSeals } from "@fairdraw/core/bingo/evening";
import type { RoomWords } from "@fairdraw/core/room-words";
import { createContext, useContext, useSyncExternalStore } from "react";
import { sealFootnote } from "../../../components/seal-footnote.ts";
import { useRoomWords } from "../../../components/use-room-words.ts";
import type { HostedEvening } from "../../../saving/hosted-evening.ts";
import type { RoomStatus } from "../../../saving/room-connection.ts";

/** The evening that is open, and the site that its links lead to, which no record holds. */
interface OpenEvening {
  hosted: HostedEvening;
  site: string;
  setSite: (site: string) => void;
}

/** The latest snapshot, and the ways to act on it. */
export interface CallerHandle extends CallerSnapshot, OpenEvening, Pick<Caller, "dispatch" | "press"> {
  /** The live room, if one has been open. */
  room: RoomStatus | null;
  /** For what the room looks at. */
  words: RoomWords;
  /** The start of the seal, unless a care home is spared it. */
  footnote: string | undefined;
  show: (panel: Panel) => void;
  /** Closes the page or the question that is open. */
  back: () => void;
}

/** Provided by the Bingo screen. */
export const EveningContext = createContext<OpenEvening | null>(null);

/** Gives a component the caller, and draws it again at each change. */
export function useCaller(): CallerHandle {
  const evening = useContext(EveningContext) as OpenEvening;
  const { subscribe, snapshot, dispatch, press } = evening.hosted.caller;
  const show = (panel: Panel | null): void => press({ type: "open", panel });
  const room = useSyncExternalStore(evening.hosted.room.subscribe, evening.hosted.room.snapshot);
  const shown = useSyncExternalStore(subscribe, snapshot);
  const words = useRoomWords(shown.view.settings.language);
  return {
    ...shown,
    words,
    footnote: tellsOfSeals(shown.view) ? sealFootnote(shown.view.game, words) : undefined,
    ...evening,
    room,
    dispatch,
    press,
    show,
    back: () => show(null),
  };
}
