export { type CsvRow, readCsv, separatorOf } from "./read-csv.ts";
export { type Cell, toCsv } from "./to-csv.ts";
