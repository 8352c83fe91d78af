import { InputError, range } from "@fairdraw/core/base";
import type { Page, Pages } from "../drawing.ts";
import type { Typeface } from "../typeface.ts";
import { SvgPainter } from "./svg-painter.ts";

/** A browser holds every page in memory while it prints. */
const MOST_PAGES_IN_A_BROWSER = 300;

/** A page as an SVG image, which needs no file beside it and holds nobody's markup. */
export function pageSvg(page: Page, typeface: Typeface): string {
  const painter = new SvgPainter(typeface);
  const marks = painter.paint(page);
  const size = `width="${page.width}" height="${page.height}"`;
  const paper = `<rect ${size} fill="#ffffff"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${page.width} ${page.height}">${painter.definitions}${paper}${marks}</svg>`;
}

/**
 * Pages as HTML for a browser to print, an `svg` element to a sheet. One that lies sideways is turned, since not every
 * browser can change the paper's direction within a job.
 * @throws `InputError` if there are too many.
 */
export function pagesHtml(pages: Pages, typeface: Typeface): string {
  if (pages.count > MOST_PAGES_IN_A_BROWSER) {
    throw new InputError(
      { code: "too-many-for-the-browser", limit: MOST_PAGES_IN_A_BROWSER, total: pages.count },
      "count",
    );
  }
  const painter = new SvgPainter(typeface);
  const first = pages.page(0);
  const [short, long] = [Math.min(first.width, first.height), Math.max(first.width, first.height)];
  const sheets = range(0, pages.count - 1).map((place) => {
    const page = pages.page(place);
    const turn = page.width > page.height ? `translate(${short} 0) rotate(90)` : "";
    // A sheet that is a hair taller than the paper would be followed by an empty one.
    const style = `display:block;width:${short}pt;height:${Math.floor(long) - 1}pt;break-inside:avoid`;
    return `<svg style="${style}" viewBox="0 0 ${short} ${Math.floor(long) - 1}"><g transform="${turn}">${painter.paint(page)}</g></svg>`;
  });
  const paper = `<style>@page{size:${short}pt ${long}pt;margin:0}</style>`;
  return `${paper}<svg width="0" height="0" style="position:absolute">${painter.definitions}</svg>${sheets.join("")}`;
}
