import type { TERMINAL as EN, TERMINAL_FACTS as FACTS } from "./part-terminal-en.ts";

export const TERMINAL: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {};
