import type { EveningView } from "@fairdraw/core/bingo/evening";
import { useEffect, useState } from "react";

/** A view is all that ever passes, so a projector cannot learn a seed or a coming ball. */
type ProjectorMessage = { type: "hello" } | { type: "view"; view: EveningView };

const CHANNEL = "fairdraw-projector-1";

function send(channel: BroadcastChannel, message: ProjectorMessage): void {
  channel.postMessage(message);
}

/** Sends each view to the projectors, and the latest to any that opens later. */
export function useProjectors(view: EveningView): void {
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<ProjectorMessage>): void => {
      if (data.type === "hello") send(channel, { type: "view", view });
    };
    send(channel, { type: "view", view });
    return () => channel.close();
  }, [view]);
}

/** The caller's latest view, or `null` until a caller has been heard. */
export function useCallersView(): EveningView | null {
  const [view, setView] = useState<EveningView | null>(null);
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<ProjectorMessage>): void => {
      if (data.type === "view") setView(data.view);
    };
    send(channel, { type: "hello" });
    return () => channel.close();
  }, []);
  return view;
}
