export { FONT_URL } from "../font-url.ts";
export { layOut } from "../layout/pages.ts";
export { Typeface } from "../typeface.ts";
export { writePdf } from "./pdf.ts";
export { pageSvg } from "./svg.ts";
