import type { CallerAction, EveningRaffle, Panel } from "@fairdraw/core/bingo/caller";
import { PACE } from "@fairdraw/core/bingo/evening";
import { type Fact, say } from "@fairdraw/core/words";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { hasAccounts } from "../../text/accounts.ts";
import type { CallerHandle } from "../common/use-caller.ts";
import { phoneClaimKeys } from "../live/phone-claims.tsx";

/** Opens a question, with the key that was hit as the start of its answer. */
export type StartTyping = (panel: Panel, key?: string) => void;

const DIGITS = [..."1234567890"];

/** Core's words for a choice, as the footer writes them. */
export function asKeyLabel(words: Fact): string {
  return say(words).toLowerCase();
}

/** A digit starts a card's id, or the numbers that are read back, so that what follows it is never taken for a command. */
export function claimByDigit({ view }: CallerHandle, startTyping: StartTyping): KeyBinding {
  return { keys: DIGITS, run: (digit) => startTyping(view.game.can.claim ? "claim" : "read-back", digit) };
}

function ballKeys({ view, variant, calls, auto, pace, press }: CallerHandle, startTyping: StartTyping): KeyBinding[] {
  const { can } = view.game;
  const draws = can.call && !view.settings.cage;
  const orPause = (action: CallerAction, control: string) => (): void =>
    press(auto === "on" ? { type: "auto", on: false } : action, control);
  return [
    {
      keys: [" "],
      label: auto === "on" ? "pause" : "call",
      help: `Call a ${variant.itemNoun}, or pause auto-call`,
      when: draws,
      run: orPause({ type: "call" }, "call"),
    },
    {
      keys: [" ", ...DIGITS, ...variant.letters.map((letter) => letter.toLowerCase())],
      ...(variant.showsText ? { label: "type the square" } : { shown: "1-9", label: "type the ball" }),
      when: can.call && !draws,
      run: (key) => startTyping("ball", key.trim()),
    },
    {
      keys: ["r"],
      label: "reveal",
      help: "Show the answer to the latest call that still hides one",
      when: can.reveal,
      run: () => press({ type: "reveal", call: calls.findLastIndex(({ isHidden }) => isHidden) + 1 }, "reveal"),
    },
    {
      keys: ["a"],
      label: "auto",
      help: "Start or pause auto-call",
      when: draws,
      run: orPause({ type: "auto", on: true }, "auto"),
    },
    {
      keys: ["+", "=", "-"],
      shown: "+-",
      label: "pace",
      help: "A second more or less between automatic calls",
      when: draws && auto !== "off",
      run: (key) =>
        press({ type: "pace", seconds: Math.max(PACE.min, Math.min(PACE.max, pace + (key === "-" ? -1 : 1))) }),
    },
    {
      keys: ["u"],
      label: "undo",
      help: "Take the last call back",
      when: can.undo,
      run: () => press({ type: "undo" }, "undo"),
    },
  ];
}

function claimKeys(caller: CallerHandle, startTyping: StartTyping): KeyBinding[] {
  const { view, variant, verdict, footnote, press, show } = caller;
  const { can, begun } = view.game;
  const offer = verdict?.offer;
  const needsName = verdict?.check.type === "read-back" && offer?.move.type !== "share";
  return [
    {
      keys: ["c"],
      label: offer ? "check" : `check a ${variant.noun}`,
      help: "Pause, and check a claim",
      when: can["read-back"] && begun,
      run: () => startTyping(can.claim ? "claim" : "read-back"),
    },
    { ...claimByDigit(caller, startTyping), when: can["read-back"] },
    {
      keys: ["y"],
      label: offer ? asKeyLabel(offer.label) : "",
      when: Boolean(offer),
      run: () => (needsName ? show("accept") : press({ type: "accept" })),
    },
    {
      keys: ["w"],
      label: footnote && "lucky word",
      help: "Show the whole seal, and take a lucky word",
      when: can.word,
      run: () => show("word"),
    },
    { keys: ["w"], label: "name winner", when: view.stage.won && !can.word, run: () => show("name") },
    { keys: ["enter"], label: "close stage", when: view.stage.won && can.end, run: () => show("other-claims") },
  ];
}

/** The raffle whose turn has come, unless a game is being played. */
export function raffleToOffer({ view: { game }, raffles }: CallerHandle): EveningRaffle | undefined {
  return game.begun && !game.over ? undefined : raffles.find(({ isDue }) => isDue);
}

function gameKeys(caller: CallerHandle): KeyBinding[] {
  const { view, accounts, hosted, footnote, press, show } = caller;
  const { over, seed, begun } = view.game;
  const due = raffleToOffer(caller);
  return [
    {
      keys: over ? ["enter", "f"] : ["f"],
      label: "raffle",
      when: due !== undefined,
      run: () => due && show(`raffle-${due.number}`),
    },
    {
      keys: due ? ["n"] : ["enter"],
      label: view.over ? "one more game" : "next game",
      when: over,
      run: () => press({ type: "next-game" }),
    },
    { keys: ["r"], label: "report", help: "The winners and prizes", when: over, run: () => show("report") },
    { keys: ["a"], label: "accounts", when: over && hasAccounts(accounts), run: () => show("accounts") },
    {
      keys: ["p"],
      label: footnote && "QR code",
      help: "The proof as a QR code",
      when: seed !== null,
      run: () => show("proof"),
    },
    { keys: ["h"], help: "The calls in their order", when: begun, run: () => show("history") },
    {
      keys: ["l"],
      label: hosted.room.isOpen ? "room" : undefined,
      help: hosted.room.isOpen ? "The live room's QR code and players" : undefined,
      run: () => show("live"),
    },
    { keys: ["m"], label: "more", help: "Winners, cards to hand out, hints and the rest", run: () => show("more") },
    { keys: ["e"], label: "end", help: "End the game, and show its seed", when: !over, run: () => show("end") },
  ];
}

/** The keys that the caller has now. Where two are alike, the first counts. */
export function callerKeys(caller: CallerHandle, startTyping: StartTyping): KeyBinding[] {
  return [
    ...ballKeys(caller, startTyping),
    ...claimKeys(caller, startTyping),
    ...phoneClaimKeys(caller),
    ...gameKeys(caller),
  ];
}
