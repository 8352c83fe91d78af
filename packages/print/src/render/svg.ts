import type { Mark, Page, Pen } from "../drawing.ts";
import type { Typeface } from "../typeface.ts";

function stroke(pen: Pen | undefined): string {
  if (!pen) return "";
  return ` stroke="${pen.colour}" stroke-width="${pen.width}"${pen.dash ? ` stroke-dasharray="${pen.dash}"` : ""}`;
}

function markSvg(mark: Mark, typeface: Typeface): string {
  if (mark.kind === "text") {
    const outline = typeface.outline(mark.text, mark.size);
    return `<path transform="translate(${mark.x} ${mark.y})" fill="${mark.colour}" d="${outline}"/>`;
  }
  if (mark.kind === "lines") {
    const path = mark.lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");
    return `<path${stroke(mark.pen)} d="${path}"/>`;
  }
  const paint = `fill="${mark.fill ?? "none"}"${stroke(mark.pen)}`;
  if (mark.radius === 0) {
    const path = mark.areas.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
    return `<path ${paint} d="${path}"/>`;
  }
  return mark.areas
    .map(({ x, y, width, height }) => `x="${x}" y="${y}" width="${width}" height="${height}"`)
    .map((place) => `<rect ${place} rx="${mark.radius}" ${paint}/>`)
    .join("");
}

/** A page as an SVG image. Text becomes outlines, so the image needs no font and holds nobody's markup. */
export function pageSvg({ width, height, parts }: Page, typeface: Typeface): string {
  const groups = parts.map(
    ({ x, y, marks }) =>
      `<g transform="translate(${x} ${y})">${marks.map((mark) => markSvg(mark, typeface)).join("")}</g>`,
  );
  const size = `width="${width}" height="${height}"`;
  const paper = `<rect ${size} fill="#ffffff"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">${paper}${groups.join("")}</svg>`;
}
