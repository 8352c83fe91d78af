import { range } from "@fairdraw/core/base";
import { sealOf } from "@fairdraw/core/random";
import { ENGLISH } from "@fairdraw/core/room-words";
import { describe, expect, test } from "vitest";
import { picture } from "../../test/pictures.ts";
import { pagesOf, SET, typeface } from "../../test/read-pdf.ts";
import { checkCallSheetOrder, LOOKS, PAPERS, PER_PAGE } from "../index.ts";
import { layOutCallSheets, pageSvg } from "../render/index.ts";

const SITE = "https://example.org/fairdraw";

/** Every filled or outlined box and every text on a page, in the order of painting, with its edges. */
function thingsOn({ parts }) {
  return parts.flatMap((part) =>
    part.marks.flatMap((mark) => {
      const place = ({ x, y, width, height }) => {
        const [left, top] = [part.x + x, part.y + y];
        return { ...mark, left, top, right: left + width, bottom: top + height };
      };
      if (mark.kind === "picture") return place(mark.area);
      if (mark.kind !== "text") return mark.areas?.map(place) ?? [];
      const height = typeface.capHeight * mark.size;
      return place({ x: mark.x, y: mark.y - height, width: typeface.width(mark.text) * mark.size, height });
    }),
  );
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The brightness of a colour as a grey, by WCAG's formula. */
function luminance(colour) {
  const channels = colour.match(/\w\w/g).map((hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2];
}

const items = range(1, 24).map((item) => ({
  text: ["ant", "W".repeat(30), "one two three four five six seven eight nine ten eleven", "🐶 dog"][item % 4] + item,
  clues: item % 3 === 0 ? ["A long clue. ".repeat(item / 2)] : [],
  picture: item % 5 === 0 ? picture(item) : undefined,
}));
const KINDS = {
  "30 balls": { balls: 30 },
  "75 balls": { balls: 75 },
  "80 balls": { balls: 80 },
  "90 balls": { balls: 90 },
  "A list": { list: { items } },
};
const ACCENTS = ["#000000", "#ffffff", "#ffff00", "#777777", "#ff0000"];

describe.each(Object.keys(KINDS).flatMap((name, place) => LOOKS.map((look) => [name, look, ACCENTS[place]])))(
  "%s, %s",
  (name, look, accent) => {
    const kind = KINDS[name];
    const branding = { accent, logo: picture(1, 30, 10), sponsor: "With thanks to the bakery. ".repeat(6) };
    const games = range(1, 5).map((game) => ({
      stages: range(1, game === 1 ? 10 : 1).map(() => ({ pattern: "coverall", prize: { words: "A hamper" } })),
    }));
    const evenings = [
      { title: "Fair", branding },
      { title: "Долгий вечер ".repeat(76), set: "W".repeat(20), bookPages: 5, games },
    ];
    const pages = evenings.flatMap((evening) =>
      PAPERS.flatMap((paper) =>
        PER_PAGE.flatMap((perPage) => {
          const choices = { look, paper, perPage, from: 33_001, count: evening.bookPages ? 1 : 6, site: SITE };
          const { count, page } = pagesOf({ ...kind, ...evening }, { ...choices, hostPage: perPage === 6 });
          return range(0, Math.min(count, perPage === 6 ? 6 : 1) - 1).map(page);
        }),
      ),
    );
    const calls = layOutCallSheets(
      checkCallSheetOrder({ evening: { ...kind, branding }, look, seed: "a" }),
      typeface,
      ENGLISH,
    );
    pages.push(...range(0, calls.count - 1).map(calls.page));

    test("everything keeps a quarter of an inch from the paper's edge, and no text lies on another", () => {
      for (const page of pages) {
        const things = thingsOn(page);
        const clearance = ({ left, top, right, bottom }) =>
          Math.min(left, top, page.width - right, page.height - bottom);
        expect(things.filter((thing) => !(clearance(thing) >= 18))).toEqual([]);
        const texts = things.filter(({ kind }) => kind === "text" || kind === "picture");
        expect(texts.filter((text) => texts.some((other) => other !== text && overlap(text, other)))).toEqual([]);
      }
    });

    test("printed in grey, all text stands out from what is behind it", () => {
      for (const things of pages.map(thingsOn)) {
        const faint = things.filter((text, place) => {
          if (text.kind !== "text") return false;
          const behind = things.findLast((box, before) => before < place && box.fill && overlap(text, box));
          const [dark, light] = [text.colour, behind?.fill ?? "#ffffff"].map(luminance).sort((a, b) => a - b);
          return (light + 0.05) / (dark + 0.05) < 4.5;
        });
        expect(faint).toEqual([]);
      }
    });
  },
);

test.each([
  [75, [0, 1, 2, 3]],
  [90, [0, 1, 3, 5]],
])("with %i balls, cutting guides run between the cards and through none", (balls, counts) => {
  for (const [place, perPage] of PER_PAGE.entries()) {
    const page = pagesOf({ balls, title: "Fair" }, { perPage, count: 6 }).page(0);
    const guides = page.parts.flatMap(({ marks }) => marks.flatMap((mark) => (mark.pen?.dash ? mark.lines : [])));
    expect(guides).toHaveLength(counts[place]);
    for (const [left, top, right, bottom] of guides) {
      expect(thingsOn(page).filter((thing) => overlap(thing, { left, top, right, bottom }))).toEqual([]);
    }
  }
});

test.each([30, 75, 80, 90])("the host's page for %i balls has the set's code, each ball and each call", (balls) => {
  const texts = thingsOn(pagesOf({ balls }, { hostPage: true, site: SITE }).page(0)).flatMap(({ text }) => text ?? []);
  expect(texts).toContain(SET);
  expect(texts.filter((text) => /^\d+$/.test(text)).map(Number)).toEqual([...range(1, balls), ...range(1, balls)]);
});

test("an evening that no QR code can hold gets a host's page that says so", () => {
  const games = range(1, 60).map((game) => ({ stages: [{ pattern: "line", prize: { words: sealOf(`${game}`) } }] }));
  const { page, warnings } = pagesOf({ games }, { hostPage: true, site: SITE });
  expect(warnings).toEqual([expect.stringContaining("too long for a QR code")]);
  expect(
    thingsOn(page(0))
      .flatMap(({ text }) => text ?? [])
      .join(" "),
  ).toContain(warnings[0]);
});

test("the preview draws a title as shapes, never as markup", () => {
  const svgOf = (title) => pageSvg(pagesOf({ title }).page(0), typeface);
  expect(new Set(svgOf('<b>"x"</b>').match(/<\w+/g))).toEqual(
    new Set(["<svg", "<rect", "<defs", "<use", "<g", "<path"]),
  );
  expect(svgOf("One")).not.toBe(svgOf("Two"));
});
