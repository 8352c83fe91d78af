import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";

/** Each kind of file has its own first bytes, and so its own first letters in base64. */
const PICTURE = /^data:image\/(?:png;base64,iVBORw0KGg|jpeg;base64,\/9j\/)[A-Za-z0-9+/]*={0,2}$/;

/** A set-up is checked at every key, and reading 6 MB takes a tenth of a second. */
let lastRead = new Set<string>();

/**
 * Checks the pictures of one evening: each a PNG or JPEG image as a `data:` address, and all within the limit.
 * @throws {@link InputError} if they are not.
 */
export function checkPictures(pictures: readonly string[], field: string): void {
  const [bytes, limit] = [(3 / 4) * pictures.reduce((all, { length }) => all + length, 0), LIMITS.pictureBytes];
  if (bytes > limit) throw new InputError({ code: "pictures-too-large", bytes, limit }, field);
  const unread = pictures.filter((picture) => !lastRead.has(picture));
  if (!unread.every((picture) => PICTURE.test(picture))) throw new InputError({ code: "not-a-picture" }, field);
  if (unread.length > 0) lastRead = new Set(pictures);
}

/**
 * Checks an image that someone opens, before it is scaled down. Its size is known before its pixels are.
 * @throws {@link InputError} if it is past a limit.
 */
export function checkImageFile(name: string, bytes: number, pixels: number = 0): void {
  if (bytes <= LIMITS.imageFileBytes && pixels <= LIMITS.imagePixels) return;
  throw new InputError({ code: "image-too-large", name, bytes: LIMITS.imageFileBytes, pixels: LIMITS.imagePixels });
}
