import { formatBall } from "@fairdraw/core/bingo/cards";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { useSinglePress } from "../../../keyboard/use-single-press.ts";
import type { Desk } from "./use-desk.ts";

/** With a cage, these start the entry of a ball, so they can mean nothing else. */
const BALL_KEYS = [..." 123456789bingo"];

function useBallKeys(desk: Desk): KeyBinding[] {
  const { view, auto, open, play, tryTo } = desk;
  const { can, calls } = view.game;
  const { cage, balls } = view.settings;
  const [callOnce, undoOnce, startOnce] = [useSinglePress(), useSinglePress(), useSinglePress()];
  const undo = (): void => {
    desk.pause();
    play({ type: "undo" });
    desk.tell(`Took back ${formatBall(calls[calls.length - 1], balls)}.${cage ? "" : " The same ball comes next."}`);
  };
  const call = callOnce(() => auto === "on" || tryTo(() => play({ type: "call" })));
  const toggleAuto = startOnce(() => auto === "on" || tryTo(desk.startAuto));
  // Both guards hear a press that pauses, so that holding the key does not go on to call.
  const orPause = (action: () => void) => (): void => {
    action();
    if (auto === "on") desk.pause();
  };
  const draws = can.call && !cage;
  return [
    {
      keys: [" "],
      label: auto === "on" ? "pause" : "call",
      help: "Call a ball, or pause auto-call",
      when: draws,
      run: orPause(call),
    },
    {
      keys: BALL_KEYS,
      shown: "1-9",
      label: "type the ball",
      when: can.call && cage,
      run: (key) => open({ prompt: "ball", typed: key.trim() }),
    },
    { keys: ["a"], label: "auto", help: "Start or pause auto-call", when: draws, run: orPause(toggleAuto) },
    {
      keys: ["+", "=", "-"],
      shown: "+-",
      label: "pace",
      help: "A second more or less between automatic calls",
      when: draws && auto !== "off",
      run: (key) => desk.changePace(key === "-" ? -1 : 1),
    },
    { keys: ["u"], label: "undo", help: "Take the last call back", when: can.undo, run: undoOnce(() => tryTo(undo)) },
  ];
}

function claimKeys({ view, showsCheck, open, play, tryTo }: Desk): KeyBinding[] {
  const { can, begun } = view.game;
  const check = showsCheck ? view.game.check : null;
  const isWon = view.stage.won;
  const unlisted = check?.type === "card" && check.verdict === "not-in-play" ? check.card.id : undefined;
  return [
    {
      keys: ["c"],
      label: "check a card",
      help: "Pause, and check a claim",
      when: can["read-back"] && begun,
      run: () => open({ prompt: can.claim ? "claim" : "read-back" }),
    },
    {
      keys: ["y"],
      label: "accept it",
      help: "Overrule the warning, and accept this card",
      when: unlisted !== undefined,
      run: () => tryTo(() => play({ type: "claim", card: unlisted ?? "", overrule: true })),
    },
    {
      keys: ["y"],
      label: "it wins",
      help: "Award the win to this card",
      when: check?.type === "read-back" && check.notCalled.length === 0,
      run: () => open({ prompt: "award" }),
    },
    { keys: ["w"], label: "lucky word", when: can.word, run: () => open({ prompt: "word" }) },
    { keys: ["w"], label: "name winner", when: isWon && !can.word, run: () => open({ prompt: "name" }) },
    {
      keys: ["enter"],
      label: "close stage",
      when: isWon && can.end,
      run: () => open({ prompt: "other-claims" }),
    },
  ];
}

function gameKeys({ view, evening, change, open, tryTo }: Desk): KeyBinding[] {
  const { over, seed, begun } = view.game;
  return [
    {
      keys: ["enter"],
      label: view.over ? "one more game" : "next game",
      when: over,
      run: () => tryTo(() => change(() => evening.nextGame())),
    },
    { keys: ["r"], label: "report", help: "The winners and prizes", when: over, run: () => open({ page: "report" }) },
    {
      keys: ["p"],
      label: "QR code",
      help: "The proof as a QR code",
      when: seed !== null,
      run: () => open({ page: "proof" }),
    },
    { keys: ["h"], help: "The calls in their order", when: begun, run: () => open({ page: "history" }) },
    {
      keys: ["m"],
      label: "more",
      help: "Winners, hints, cards in play, report and the rest",
      run: () => open({ page: "more" }),
    },
    {
      keys: ["e"],
      label: "end",
      help: "End the game, and show its seed",
      when: !over,
      run: () => open({ prompt: "end" }),
    },
    { keys: ["q"], when: evening.saveFailure !== null, run: () => open({ prompt: "leave" }) },
  ];
}

/** The keys that the caller has now. */
export function useCallerKeys(desk: Desk): KeyBinding[] {
  return [...useBallKeys(desk), ...claimKeys(desk), ...gameKeys(desk)];
}
