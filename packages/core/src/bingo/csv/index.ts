export { cardsCsv } from "./cards-csv.ts";
export { reportCsv } from "./report-csv.ts";
export { statementCsv } from "./statement-csv.ts";
