export { cardsCsv } from "./cards-csv.ts";
export { reportCsv } from "./report-csv.ts";
export { type Cell, toCsv } from "./to-csv.ts";
