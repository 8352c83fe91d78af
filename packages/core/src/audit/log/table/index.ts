export { readBareRow } from "./bare-row.ts";
export { isBlank, isComment } from "./cells.ts";
export { type DateOrder, formatDay, isDotted, parseDay, readDate, readSerialDate } from "./dates.ts";
export { checkLogSize, type Line, readLines } from "./lines.ts";
export { coinOf, formatValue, guessCell, type Notation, outcomeOf, readCell, type Value } from "./notation.ts";
export { type Column, commonest, countsOf, readTable, type Table } from "./table.ts";
