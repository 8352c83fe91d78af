import { say, type Tell } from "../../words/index.ts";
import { type CallStyle, type SquareFace, spokenCall, type Variant } from "../variants/index.ts";
import type { GameView } from "./view.ts";

/** One call, as the room and the host are told it. */
export interface ShownCall {
  item: number;
  /** What the room sees: a ball's name, a word, a picture, a clue, or `Song 3`. */
  face: SquareFace;
  /** The square that a clue or a song stands for, once the host has revealed it or the game is over. */
  answer: SquareFace | null;
  /** Whether there is an answer that the room has not been shown. */
  isHidden: boolean;
  /** For the host alone: what to read out, or which song to play. */
  cue: string;
}

/** Whether the room has to work out which square a call stands for. */
export function hasAnswer(item: number, { playsSongs, cluesOf }: Variant): boolean {
  return playsSongs || cluesOf(item).length > 0;
}

/** A game's calls in their order. Every screen shows just this, so none gives an answer away. */
export function shownCalls(
  { calls, clues, revealed = [], over }: Pick<GameView, "calls" | "clues" | "revealed" | "over">,
  variant: Variant,
  tell: Tell = say,
): ShownCall[] {
  return calls.map((item, place) => {
    const square = item === 0 ? { text: "" } : { ...variant.faceOf(item), text: variant.nameOf(item) };
    const cue = clues?.[place] ?? square.text;
    // A live room knows no list of clues, and is told 0 for an item that is hidden.
    if (item !== 0 && cue === square.text && !hasAnswer(item, variant))
      return { item, face: square, answer: null, isHidden: false, cue };
    const face = { text: variant.playsSongs ? tell({ code: "song-number", call: place + 1 }) : cue };
    const isHidden = !over && !revealed.includes(item);
    return { item, face, answer: isHidden ? null : square, isHidden, cue };
  });
}

/**
 * What a voice says for a game's latest call: words in any language or, for a list, its host's own text.
 * @returns `null` before the first call.
 */
export function callLine(
  game: GameView,
  variant: Variant,
  style: CallStyle,
): string | ((words: { tell: Tell }) => string) | null {
  const call = shownCalls(game, variant).at(-1);
  if (!call) return null;
  if (variant.playsSongs) return ({ tell }) => tell({ code: "song-number", call: game.calls.length });
  return variant.showsText ? call.face.text : ({ tell }) => spokenCall(call.item, variant, style, tell);
}
