export { choose, headsAgainst } from "./binomial.ts";
export { type Attempt, attempt, InputError } from "./input-error.ts";
export { LIMITS } from "./limits.ts";
export { checkImageFile, checkPictures } from "./pictures.ts";
export { range, sum } from "./range.ts";
export { isOwnMachine, pageOn, parseSiteAddress } from "./site-address.ts";
export { checkText, tidy } from "./text.ts";
export { checkWholeNumber, parseWholeNumber, type WholeNumberRule } from "./whole-number.ts";
