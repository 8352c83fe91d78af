// What a form or a command needs to take an order. The font and pdfkit are behind `@fairdraw/print/render`.
export { type CallSheetOrder, checkCallSheetOrder } from "./call-sheet-order.ts";
export {
  checkOrder,
  checkStationery,
  describeOrder,
  LOOKS,
  type Look,
  PAPERS,
  type Paper,
  PER_PAGE,
  type PrintOrder,
  type Stationery,
  usualLook,
  usualPerPage,
} from "./order.ts";
export { countPages, isCutIntoBooks } from "./sheets.ts";
