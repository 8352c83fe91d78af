import { useEffectEvent, useLayoutEffect } from "react";

/** What each key does, by its lower-case `key`. */
export type KeyActions = Record<string, (() => void) | false>;

/** The keys, as the host is told them. */
export const KEY_HELP = [
  ["Space", "Call a ball"],
  ["C", "Pause and check a claim"],
  ["A", "Start or pause auto-call"],
  ["R", "Say it again"],
  ["U", "Undo the last call"],
  ["H", "Show the calls in order"],
] as const;

function isForTarget({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  // The keys still act while a cage's ball is typed, except for U, which is too easily hit for I.
  if (target.matches("input[name=ball]")) return key === " " || key.toLowerCase() === "u";
  return target.closest(key === " " ? "input, select, button, summary" : "input") !== null;
}

/** Acts on single keys outside dialogs and text fields. A key that is held down acts once. */
export function useKeys(actions: KeyActions): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    // A held Enter would otherwise press the focused button over and over.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const action = actions[event.key?.toLowerCase()];
    if (!action || isForTarget(event)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });

  // The keys work from the moment that the screen is seen.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
