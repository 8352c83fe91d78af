export type { Pages } from "../drawing.ts";
export { EMOJI_URL, FONT_URL } from "../font-url.ts";
export { ImageChecker } from "../images.ts";
export { layOutCallSheets } from "../layout/call-sheets.ts";
export { layOut } from "../layout/pages.ts";
export { type DeviceFonts, Typeface } from "../typeface.ts";
export { writePdf } from "./pdf.ts";
export { pageSvg, pagesHtml } from "./svg.ts";
