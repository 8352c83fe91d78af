export { type Attempt, attempt, InputError } from "./input-error.ts";
export { LIMITS } from "./limits.ts";
export { isOwnMachine, pageOn, parseSiteAddress } from "./site-address.ts";
export { checkText, countOf, formatCount, listInWords, printable, quote, tidy } from "./text.ts";
export { checkWholeNumber, parseWholeNumber, type WholeNumberRule } from "./whole-number.ts";
