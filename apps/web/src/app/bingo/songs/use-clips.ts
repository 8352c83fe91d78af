import { useEffect, useEffectEvent, useRef, useState } from "react";
import { usePreferences } from "@/browser/preferences.ts";
import { useEvening } from "../evening/use-evening.ts";
import { type ClipFailure, playClip } from "./clips.ts";
import { useSongFiles } from "./song-files.ts";

/** The clip of the latest call. */
export interface Clips {
  isPlaying: boolean;
  /** Why it was not heard. */
  failure: ClipFailure | null;
  /** Whether the latest call is a song whose file is at hand. */
  hasFile: boolean;
  play: () => void;
  stop: () => void;
}

/** The panels in which the room must be heard, or the game is being closed. */
const QUIET_PANELS = ["claim", "read-back", "end"];

/** Plays a clip of each song as it is called, keeps auto-call waiting meanwhile, and stops when the game moves on. */
export function useClips(): Clips {
  const { variant, calls, latest, open, scene, tab } = useEvening();
  const [preferences] = usePreferences();
  const fileOf = useSongFiles();
  const [isPlaying, setIsPlaying] = useState(false);
  const [failure, setFailure] = useState<ClipFailure | null>(null);
  const player = useRef<HTMLAudioElement>(null);
  const unload = useRef<() => void>(null);
  const followed = useRef(latest);
  const song = variant.playsSongs ? calls.at(-1) : undefined;
  const file = song && fileOf(variant.nameOf(song.item));
  const mustBeQuiet = scene !== null || QUIET_PANELS.includes(open ?? "");

  function stop(why?: ClipFailure): void {
    setFailure(why ?? null);
    if (!unload.current) return;
    unload.current();
    unload.current = null;
    setIsPlaying(false);
    tab.caller.holdAutoCall(false);
    // Or else song after song would be called in silence.
    if (why === "needs-a-tap") tab.caller.press({ type: "auto", on: false });
  }

  function play(): void {
    stop();
    if (!file || mustBeQuiet) return;
    player.current ??= new Audio();
    unload.current = playClip(player.current, file, preferences, stop);
    setIsPlaying(true);
    tab.caller.holdAutoCall(true);
  }

  const follow = useEffectEvent((plays: boolean): void => (plays ? play() : stop()));
  useEffect(() => {
    if (followed.current !== latest && latest?.type !== "reveal") follow(latest?.type === "call");
    followed.current = latest;
  }, [latest]);
  useEffect(() => {
    if (mustBeQuiet) follow(false);
  }, [mustBeQuiet]);
  useEffect(() => () => follow(false), []);

  return { isPlaying, failure, hasFile: Boolean(file), play, stop: () => stop() };
}
