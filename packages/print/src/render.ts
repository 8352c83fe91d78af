export { FONT_URL } from "./font-url.ts";
export { layOut, type Pages } from "./layout/pages.ts";
export { type PdfProgress, writePdf } from "./pdf.ts";
export { pageSvg } from "./svg.ts";
export { Typeface } from "./typeface.ts";
