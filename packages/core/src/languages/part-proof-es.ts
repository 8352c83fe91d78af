import type { PROOF as EN, PROOF_FACTS as FACTS } from "./part-proof-en.ts";

export const PROOF: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {};
