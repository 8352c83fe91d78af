import { InputError, isOwnMachine } from "@fairdraw/core/base";
import type { Caller } from "@fairdraw/core/bingo/caller";
import { latestRoom } from "@fairdraw/core/bingo/evening";
import type { HostStatus, LiveHost } from "@fairdraw/core/live";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { RoomAddress, usePublicAddress } from "@/browser/public-address.ts";
import type { Refusal } from "@/ui/field.tsx";
import type { Invitation } from "../room/invitation.tsx";

type Rooms = typeof import("./hosted-rooms.ts");

/** The room that this tab hosts. */
export interface HostedRoom extends HostStatus {
  host: LiveHost;
  /** The site's address as other devices are given it. */
  publicSite: string;
  /** `null` while the room is locked. */
  invitation: Invitation | null;
}

interface Order {
  hostKey: string;
  /** Runs once a relay has answered, and gives the cards for each player. It may throw an `InputError`. */
  prepare: () => Promise<number | undefined>;
}

/** The evening's live room, and the ways to have one. */
export interface Hosting {
  room: HostedRoom | null;
  /** Why the phones do not follow this screen, and whether that is for good. */
  lost: Pick<HostStatus, "problem" | "isClosed"> | null;
  isOpening: boolean;
  /** Why the latest try to go live failed. */
  refusal: Refusal | null;
  asksKey: boolean;
  /** @returns Whether the room is open. */
  goLive: (order: Order) => Promise<boolean>;
  takeUp: () => void;
}

/** The time for which one caller is on the page. */
interface Life {
  isOver: boolean;
  host?: LiveHost;
}

const HostingContext = createContext<Hosting | null>(null);

/** A tab that is already calling has this long to say so, before its room is taken from it. */
const WAIT_FOR_OTHER_TABS_MS = 1_000;
const NO_CODE = "This page could not load its part for live rooms. Check the connection, and reload.";

const loadRooms = (): Promise<Rooms | null> => import("./hosted-rooms.ts").catch(() => null);

/** Hosts the caller's room for as long as it is on the page. */
export function HostingProvider({ caller, children }: { caller: Caller; children: ReactNode }): ReactElement {
  const [hosted, setHosted] = useState<{ rooms: Rooms; host: LiveHost; status: HostStatus } | null>(null);
  const [lost, setLost] = useState<Hosting["lost"]>(null);
  const [isOpening, setIsOpening] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [asksKey, setAsksKey] = useState(false);
  const life = useRef<Life>({ isOver: false });
  const chosenSite = usePublicAddress() ?? "";

  function hold(rooms: Rooms, host: LiveHost, mine: Life): void {
    function show(): void {
      const status = host.snapshot();
      setHosted(status.state === "ended" ? null : { rooms, host, status });
      setLost(status.state === "ended" && status.problem ? status : null);
    }
    if (mine.isOver) {
      host.stop();
      return;
    }
    mine.host = host;
    host.subscribe(show);
    show();
  }

  async function takeUp(caller: Caller, after: number): Promise<void> {
    const [code, mine] = [latestRoom(caller.snapshot().ledger)?.code, life.current];
    setIsOpening(code !== undefined);
    if (code === undefined) return;
    const [rooms] = await Promise.all([loadRooms(), new Promise((resolve) => setTimeout(resolve, after))]);
    if (mine.isOver) return;
    mine.host?.stop();
    const host = rooms?.takeUpRoom(caller, code);
    if (rooms && host) hold(rooms, host, mine);
    else setLost(rooms ? null : { problem: NO_CODE, isClosed: false });
    setIsOpening(false);
  }

  async function goLive({ hostKey, prepare }: Order): Promise<boolean> {
    const mine = life.current;
    setIsOpening(true);
    setRefusal(null);
    try {
      const rooms = await loadRooms();
      if (!rooms) {
        setRefusal({ message: NO_CODE });
        return false;
      }
      await rooms.checkRelay(hostKey);
      if (mine.isOver) return false;
      hold(rooms, await rooms.openRoom(caller, { hostKey, each: await prepare() }), mine);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.field === "hostKey") setAsksKey(true);
      setRefusal(error);
      return false;
    } finally {
      setIsOpening(false);
    }
  }

  const takeUpAtFirst = useEffectEvent(takeUp);
  useEffect(() => {
    const mine: Life = { isOver: false };
    life.current = mine;
    takeUpAtFirst(caller, WAIT_FOR_OTHER_TABS_MS);
    return () => {
      mine.isOver = true;
      mine.host?.stop();
    };
  }, [caller]);

  const room = useMemo(() => {
    if (!hosted) return null;
    const { rooms, host, status } = hosted;
    const publicSite = isOwnMachine(chosenSite) ? (status.addresses.at(0) ?? chosenSite) : chosenSite;
    const invitation = status.locked ? null : rooms.invitationTo(publicSite, status);
    return { ...status, host, publicSite, invitation };
  }, [hosted, chosenSite]);

  return (
    <HostingContext value={{ room, lost, isOpening, refusal, asksKey, goLive, takeUp: () => takeUp(caller, 0) }}>
      <RoomAddress value={room?.publicSite}>{children}</RoomAddress>
    </HostingContext>
  );
}

/** Closes the room of an evening that is done with, if this browser has its key. */
export async function closeRoomOf(caller: Caller): Promise<void> {
  const code = latestRoom(caller.snapshot().ledger)?.code;
  if (code) await (await loadRooms())?.takeUpRoom(caller, code)?.close();
}

/** The evening's live room, kept up to date. */
export function useHosting(): Hosting {
  return use(HostingContext) as Hosting;
}
