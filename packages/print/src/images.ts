import { InputError, LIMITS } from "@fairdraw/core/base";
import PDFDocument from "pdfkit";

/** An image as pdfkit reads it, which its types leave out. */
export interface OpenImage {
  label: string;
  width: number;
  height: number;
  /** Exif's number for how a JPEG image is turned, from 1 to 8. */
  orientation?: number;
  /** A JPEG file's bytes and the kind of its colours, or a PNG file's decoder. */
  data?: Uint8Array;
  colorSpace?: string;
  image?: { decodePixelsSync: () => unknown };
  obj: PDFKit.PDFKitReference;
  embed: (document: PDFKit.PDFDocument) => void;
}

/** Reads the head of an image, given as a `data:` address. */
export function openImage(document: PDFKit.PDFDocument, source: string): OpenImage {
  return Reflect.get(document, "openImage").call(document, source);
}

/** An image's width over its height, once it is upright. */
export function aspectOf({ width, height, orientation = 1 }: OpenImage): number {
  return orientation > 4 ? height / width : width / height;
}

/** Whether a JPEG file's last scan is followed by the mark for its end. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  const last = (marker: number): number => bytes.findLastIndex((byte, at) => byte === marker && bytes[at - 1] === 0xff);
  const [scan, end] = [last(0xda), last(0xd9)];
  return scan > 0 && end > scan;
}

function readWhole(source: string): OpenImage | null {
  try {
    const opened = openImage(new PDFDocument({ autoFirstPage: false, font: "" }), source);
    const pixels = opened.width * opened.height;
    if (!(pixels > 0 && pixels <= LIMITS.imagePixels)) return null;
    opened.image?.decodePixelsSync();
    return opened.data && !(opened.colorSpace && isWholeJpeg(opened.data)) ? null : opened;
  } catch {
    return null;
  }
}

/** Reads images from end to end before they are printed, and remembers those of the latest order. */
export class ImageChecker {
  #aspects = new Map<string, number>();

  /**
   * @param images Each with its caption, which is `null` for a logo.
   * @returns Each image's width over its height.
   * @throws `InputError` that names a damaged one.
   */
  check(images: readonly { source: string; caption: string | null }[]): ReadonlyMap<string, number> {
    const aspects = new Map<string, number>();
    for (const { source, caption } of images) {
      const opened = this.#aspects.has(source) ? null : readWhole(source);
      const aspect = opened ? aspectOf(opened) : this.#aspects.get(source);
      if (!aspect) throw new InputError({ code: "picture-damaged", caption }, caption === null ? "logo" : "list");
      aspects.set(source, aspect);
    }
    this.#aspects = aspects;
    return aspects;
  }
}
