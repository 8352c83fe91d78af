export { cardsCsv } from "./cards-csv.ts";
export { reportCsv } from "./report-csv.ts";
