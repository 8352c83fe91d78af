import { useEffect, useRef, useState } from "react";

/** A small part that often changes, and a heavy one that seldom does. */
export interface Broadcast<Light, Heavy> {
  light: Light;
  heavy: Heavy;
}

/** `version` names a heavy part, which is left out for a window that has it already. */
type Message<Light, Heavy> =
  | { type: "hello"; version?: string }
  | { type: "gone" }
  | { type: "show"; light: Light; version: string; heavy?: Heavy };

/** How often a follower asks after the sender. One that has crashed cannot say that it has gone. */
const ASK_EVERY_MS = 5000;

function send<Light, Heavy>(channel: BroadcastChannel, message: Message<Light, Heavy>): void {
  channel.postMessage(message);
}

/** Sends each new value to the other windows and to any that asks, and tells them when the sender goes. */
export function useBroadcast<Light, Heavy>(name: string, { light, heavy }: Broadcast<Light, Heavy>): void {
  const sent = useRef<{ heavy: Heavy; version: string }>(null);
  useEffect(() => {
    const channel = new BroadcastChannel(name);
    const before = sent.current;
    const version = before?.heavy === heavy ? before.version : crypto.getRandomValues(new Uint32Array(2)).join();
    sent.current = { heavy, version };
    const show = (known?: string): void =>
      send(channel, { type: "show", light, version, ...(known !== version && { heavy }) });
    channel.onmessage = ({ data }: MessageEvent<Message<Light, Heavy>>): void => {
      if (data.type === "hello") show(data.version);
    };
    show(before?.version);
    return () => channel.close();
  }, [name, light, heavy]);

  useEffect(() => {
    function sayGone(): void {
      const channel = new BroadcastChannel(name);
      send(channel, { type: "gone" });
      channel.close();
    }
    window.addEventListener("pagehide", sayGone);
    return () => {
      window.removeEventListener("pagehide", sayGone);
      sayGone();
    };
  }, [name]);
}

/** What another window last sent, or `null` while none answers. */
export function useFollowed<Light, Heavy>(name: string): Broadcast<Light, Heavy> | null {
  const [followed, setFollowed] = useState<Broadcast<Light, Heavy> | null>(null);
  useEffect(() => {
    const channel = new BroadcastChannel(name);
    let wasAnswered = false;
    let held: { heavy: Heavy; version: string } | undefined;
    const sayHello = (): void => send(channel, { type: "hello", version: held?.version });
    function ask(): void {
      if (!wasAnswered) setFollowed(null);
      wasAnswered = false;
      sayHello();
    }
    channel.onmessage = ({ data }: MessageEvent<Message<Light, Heavy>>): void => {
      if (data.type === "hello") return;
      wasAnswered = data.type === "show";
      if (data.type === "show") {
        if (data.heavy) held = { heavy: data.heavy, version: data.version };
        if (held?.version === data.version) setFollowed({ light: data.light, heavy: held.heavy });
        else sayHello();
      }
      // Another tab may have taken over from the one that has gone.
      else ask();
    };
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => {
      clearInterval(timer);
      channel.close();
    };
  }, [name]);
  return followed;
}
