import { range } from "@fairdraw/core/base";
import type { BingoCard } from "@fairdraw/core/bingo/cards";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { type SquareFace, type Variant, variantOf } from "@fairdraw/core/bingo/variants";
import type { RoomWords } from "@fairdraw/core/room-words";
import type { Mark, Pages, Part } from "../drawing.ts";
import type { ImageChecker } from "../images.ts";
import type { Look } from "../order.ts";
import type { Typeface } from "../typeface.ts";
import { withAccent } from "./accent.ts";
import { INKS, type Inks } from "./inks.ts";
import { type Labels, labelsOf } from "./labels.ts";
import { Lettering } from "./lettering.ts";
import { Wording } from "./wording.ts";

/** What every part of an order's pages is drawn with. Its texts are ready to print, and may be empty. */
export interface Design {
  lettering: Lettering;
  wording: Wording;
  /** For all that the room sees, or that is read out to it. What only the host is told is in English. */
  words: RoomWords;
  labels: Labels;
  inks: Inks;
  variant: Variant;
  title: string;
  set: string;
  sponsor: string;
  /** Its aspect is its width over its height. */
  logo: { source: string; aspect: number } | null;
  /** What each item shows, from item 1 on. */
  faces: readonly SquareFace[];
}

/** An item whose text is too long for its square. */
export interface Misfit {
  item: number;
  fault: "split" | "tiny";
}

/** A card's layout, worked out once: what all its cards share, and how to draw the rest of one. */
export interface Template {
  blank: readonly Mark[];
  fillIn: (card: BingoCard) => Part[];
  misfits: readonly Misfit[];
}

/**
 * Gets an evening ready for paper.
 * @param forHost Whether the host's own pages are among them, which show a picture's caption even if the cards do not.
 * @throws `InputError` if a text has a character with no font, or an image is damaged.
 */
export function designOf(
  { evening, look }: { evening: EveningSettings; look: Look },
  typeface: Typeface,
  words: RoomWords,
  images: ImageChecker,
  forHost: boolean,
): Design {
  const [variant, wording] = [variantOf(evening), new Wording(typeface)];
  const { logo, sponsor = "", accent } = evening.branding ?? {};
  const faces = range(1, variant.count).map(variant.faceOf);
  const shown = faces.map(({ text, hidesText }) => (hidesText && !forHost ? "" : text));
  const texts = wording.prepareAll(shown, "The list", "list");
  const aspects = images.check([
    ...(logo ? [{ source: logo, caption: null }] : []),
    ...faces.flatMap(({ picture, text }) => (picture ? { source: picture, caption: text } : [])),
  ]);
  return {
    lettering: new Lettering(typeface),
    wording,
    words,
    labels: labelsOf(words, variant, evening.set ?? ""),
    inks: withAccent(INKS[look], accent),
    variant,
    title: wording.prepare(evening.title || (evening.list?.name ?? ""), "The title", "title"),
    set: evening.set ?? "",
    sponsor: wording.prepare(sponsor, "The sponsor's line", "sponsor"),
    logo: logo ? { source: logo, aspect: aspects.get(logo) ?? 1 } : null,
    faces: faces.map((face, place) => ({ ...face, text: texts[place] })),
  };
}

/** What was found while an order was laid out. */
export function findingsOf({ wording }: Design): Pick<Pages, "warnings" | "needsBrowser"> {
  return { warnings: [...new Set(wording.warnings)], needsBrowser: wording.needsBrowser };
}
