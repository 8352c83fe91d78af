import type { Variant } from "@fairdraw/core/bingo/variants";
import type { RefObject } from "react";
import { usePreferences } from "@/browser/preferences.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { useEvening } from "../evening/use-evening.ts";
import { acceptClaims } from "../live/claims-bar.tsx";
import { hasAnswers, nameOfAnswer } from "../room/wording.ts";

/** The control of the main button. Whatever it does at the time, a second press must not do the next thing. */
export const MAIN = "main";

/** What has both a key and a button. Space presses whichever button has the focus, so that goes back to the main one. */
export type Commands = Record<
  "call" | "claim" | "toggleAuto" | "sayAgain" | "reveal" | "stopClip" | "undo" | "refocus",
  () => void
>;

/** The keys, as the host is told them. */
export function keyHelp(variant: Variant): string[][] {
  return [
    ["Space", `Call a ${variant.itemNoun}`],
    ...(hasAnswers(variant) ? [["V", `Reveal the ${nameOfAnswer(variant)}`]] : []),
    ["C", "Pause and check a claim"],
    ["0–9", variant.showsText ? "Start typing a claim" : "Start typing a claim, or a ball from the cage"],
    ["P", "Accept the claims from phones"],
    ["A", "Start or pause auto-call"],
    ["R", variant.playsSongs ? "Play it again" : "Say it again"],
    ...(variant.playsSongs ? [["S", "Stop the clip"]] : []),
    ["U", "Undo the last call"],
    ["H", "Show the calls in order"],
  ];
}

function isForTarget(key: string, target: EventTarget | null, { showsText }: Variant): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  // A cage's field keeps the focus, so the keys act there until a number is typed. U is too easily hit for I.
  if (target instanceof HTMLInputElement && target.name === "ball" && !showsText)
    return key === " " || key === "u" || target.selectionStart !== 0;
  return target.closest(key === " " ? "input, select, button, summary" : "input") !== null;
}

/** The commands, which single keys also give outside dialogs and text fields. A key that is held down acts once. */
export function useCommands(main: RefObject<HTMLElement | null>, sayAgain: () => void, stopClip: () => void): Commands {
  const evening = useEvening();
  const { view, variant, calls, open, scene, auto, phoneClaims, awaitsTies, press } = evening;
  const [preferences] = usePreferences();
  const { can, over } = view.game;
  const { cage } = view.settings;
  const refocus = (): void => main.current?.focus({ preventScroll: true });
  const andBack = (act: () => void) => (): void => {
    act();
    refocus();
  };
  const commands: Commands = {
    call: () => press({ type: "call" }, MAIN),
    claim: () => press({ type: "open", panel: can.claim ? "claim" : "read-back" }),
    toggleAuto: andBack(() => press({ type: "auto", on: auto !== "on" })),
    sayAgain: andBack(sayAgain),
    reveal: andBack(() => press({ type: "reveal" }, "reveal")),
    stopClip: andBack(stopClip),
    undo: andBack(() => press({ type: "undo" }, "undo")),
    refocus,
  };
  const keys: Record<string, (() => void) | false> = {
    " ": can.call && !cage && commands.call,
    a: can.call && !cage && commands.toggleAuto,
    c: !over && commands.claim,
    digit: !over && (cage ? refocus : commands.claim),
    h: () => press({ type: "open", panel: "history" }),
    p: phoneClaims.length > 0 && !awaitsTies && (() => acceptClaims(evening)),
    r: commands.sayAgain,
    s: variant.playsSongs && commands.stopClip,
    u: can.undo && commands.undo,
    v: Boolean(calls.at(-1)?.isHidden) && commands.reveal,
  };

  useWindowEvent("keydown", (event) => {
    // A held Enter would otherwise press the focused button over and over.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || open !== null || scene !== null || !preferences.keys) return;
    // A field that the browser fills in sends an event with no key.
    const key = /^\d$/.test(event.key) ? "digit" : event.key?.toLowerCase();
    const command = keys[key];
    if (!command || isForTarget(key, event.target, variant)) return;
    // A digit goes on into the field that it opens, and so the letter of `182U` is no command.
    if (key !== "digit") event.preventDefault();
    if (!event.repeat) command();
  });

  return commands;
}
