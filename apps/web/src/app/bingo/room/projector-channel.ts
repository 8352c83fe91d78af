import type { EveningView } from "@fairdraw/core/bingo/evening";
import { useEffect, useState } from "react";

/** All that ever passes, so a projector cannot learn a seed or a coming ball. */
export interface Scene {
  view: EveningView;
  /** Whether the host has asked the room for a lucky word. */
  asksWord: boolean;
}

type ProjectorMessage = { type: "hello" | "gone" } | ({ type: "view" } & Scene);

const CHANNEL = "fairdraw-projector-1";

/** How often a projector asks after the caller. One that has crashed cannot say that it has gone. */
const ASK_EVERY_MS = 5000;

function send(channel: BroadcastChannel, message: ProjectorMessage): void {
  channel.postMessage(message);
}

/** Sends each scene to the projectors and to any that asks, and tells them when the caller goes. */
export function useProjectors(view: EveningView, asksWord: boolean): void {
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    const show = (): void => send(channel, { type: "view", view, asksWord });
    channel.onmessage = ({ data }: MessageEvent<ProjectorMessage>): void => {
      if (data.type === "hello") show();
    };
    show();
    return () => channel.close();
  }, [view, asksWord]);

  useEffect(() => {
    function sayGone(): void {
      const channel = new BroadcastChannel(CHANNEL);
      send(channel, { type: "gone" });
      channel.close();
    }
    window.addEventListener("pagehide", sayGone);
    return () => {
      window.removeEventListener("pagehide", sayGone);
      sayGone();
    };
  }, []);
}

/** The caller's latest scene, or `null` while no caller answers. */
export function useCallersScene(): Scene | null {
  const [scene, setScene] = useState<Scene | null>(null);
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    let wasAnswered = false;
    function ask(): void {
      if (!wasAnswered) setScene(null);
      wasAnswered = false;
      send(channel, { type: "hello" });
    }
    channel.onmessage = ({ data }: MessageEvent<ProjectorMessage>): void => {
      if (data.type === "hello") return;
      wasAnswered = data.type === "view";
      if (data.type === "view") setScene(data);
      // Another tab may have taken over from the one that has gone.
      else ask();
    };
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => {
      clearInterval(timer);
      channel.close();
    };
  }, []);
  return scene;
}
