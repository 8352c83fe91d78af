import { LivePlayer, type PlayerSnapshot, type SeatNotes } from "@fairdraw/core/live";
import { useEffect, useState } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { readStored, writeStored } from "@/browser/storage.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { NETWORK } from "@/live/network.ts";
import { useFollowing } from "@/live/use-following.ts";
import { noteVisit, seatKey } from "./kept-seats.ts";

/** A phone in a room, and what it shows now. */
export interface Playing extends PlayerSnapshot {
  player: LivePlayer;
  /** Whether the seat and its marks will outlast a reload. */
  isKept: boolean;
}

/** This browser's place in a room, which all its tabs share. */
export function usePlayer(code: string): Playing {
  const key = seatKey(code);
  const [isKept, setIsKept] = useState(true);
  const [player] = useState(() => new LivePlayer(ownAddress(), code, { ...NETWORK, keep }, readStored(key)));

  function keep(notes: SeatNotes): void {
    // A wrong code leaves nothing behind.
    if (notes.room || notes.seat) setIsKept(writeStored(key, notes));
  }

  function adopt(): void {
    const notes = readStored(key);
    if (notes) player.adopt(notes);
  }
  useWindowEvent("storage", (event) => event.key === key.name && adopt());
  // A page that was frozen has missed what the others stored.
  useEffect(() => {
    document.addEventListener("visibilitychange", adopt);
    return () => document.removeEventListener("visibilitychange", adopt);
  });

  const now = useFollowing(player);
  const isFound = now.room !== null;
  useEffect(() => {
    if (isFound) noteVisit(code);
  }, [isFound, code]);
  return { ...now, player, isKept };
}
