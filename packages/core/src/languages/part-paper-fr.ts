import type { PAPER as EN, PAPER_FACTS as FACTS } from "./part-paper-en.ts";

export const PAPER: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {};
