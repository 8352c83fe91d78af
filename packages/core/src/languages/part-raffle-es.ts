import type { RAFFLE as EN, RAFFLE_FACTS as FACTS } from "./part-raffle-en.ts";

export const RAFFLE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {};
