// What the apps use until they read a Variant.
import { say } from "../../words/index.ts";
import type { CardResult } from "../cards/index.ts";
import { type BallCount, type CallStyle, spokenCall as spoken, variantOf } from "../variants/index.ts";
import type { Check } from "./claims.ts";
import { resultFact, verdictOf } from "./verdict.ts";
import type { EveningView } from "./view.ts";

export function describeCheck(check: Check, balls: BallCount): string {
  const verdict = verdictOf({ game: { check }, stage: { wins: [] }, settings: { balls } } as unknown as EveningView);
  return verdict ? say(verdict.reason) : "";
}
export const describeResult = (id: string, result: CardResult, balls: BallCount): string =>
  say(resultFact(id, result, variantOf({ balls })));
export const nicknameOf = (ball: number, balls: BallCount): string | null =>
  variantOf({ balls }).nicknames[ball - 1] ?? null;
export const spokenCall = (ball: number, balls: BallCount, style?: CallStyle): string =>
  spoken(ball, variantOf({ balls }), style);
