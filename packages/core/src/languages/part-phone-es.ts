import type { PHONE as EN, PHONE_FACTS as FACTS } from "./part-phone-en.ts";

export const PHONE: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {};
