import { attempt, InputError, LIMITS } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";
import { readUpToLimit } from "./read-bytes.ts";

const FIRST_BYTES = { png: "89504e470d0a1a0a", jpeg: "ffd8ff" };

/**
 * A PNG or JPEG file as it is, as a `data:` address.
 * @throws {@link InputError} if it is neither, or too large for an evening to hold.
 */
export function readLogo(path: string): string {
  const read = attempt(() => readUpToLimit(path, LIMITS.pictureBytes));
  if (!read.ok) throw read.error.at("logo");
  const bytes = read.value;
  const [type] = Object.entries(FIRST_BYTES).find(([, start]) => bytes.toString("hex", 0, 8).startsWith(start)) ?? [];
  if (type && bytes.length <= LIMITS.pictureBytes) return `data:image/${type};base64,${bytes.toString("base64")}`;
  const cause = type ? `is over ${LIMITS.pictureBytes / 1e6} MB. Scale it down` : "is not a PNG or JPEG image";
  throw new InputError(`The logo ${printable(path)} ${cause}.`, "logo");
}

/**
 * Reads a logo to its end, since an evening that has started keeps it. That loads the code for PDFs.
 * @throws {@link InputError} if it could not be printed.
 */
export async function checkLogo(logo: string | undefined): Promise<void> {
  if (!logo) return;
  const { ImageChecker } = await import("@fairdraw/print/render");
  if (attempt(() => new ImageChecker().check([{ source: logo, caption: null }])).ok) return;
  throw new InputError(`The logo is damaged, or has over ${LIMITS.imagePixels / 1e6} megapixels.`, "logo");
}
