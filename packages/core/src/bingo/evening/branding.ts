import { checkPictures, checkText, InputError, tidy } from "../../base/index.ts";

/** The look of an evening, on paper and on the projector. No draw depends on it. */
export interface Branding {
  /** A PNG or JPEG image, as a `data:` address in base64. */
  readonly logo?: string;
  /** A line such as `With thanks to the bakery`. */
  readonly sponsor?: string;
  /** A colour, written `#rrggbb`. */
  readonly accent?: string;
}

function parseAccent(text: string): string {
  const typed = tidy(checkText(text, "A colour", "accent"));
  const [, digits] = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(typed.toLowerCase()) ?? [];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  throw new InputError({ code: "not-a-colour", typed }, "accent");
}

/**
 * Checks an evening's look. There is none if every part is empty.
 * @param pictures The evening's other pictures, with which the logo shares a limit.
 * @throws {@link InputError}, with the part's name as its field.
 */
export function checkBranding(choices: Branding | undefined, pictures: readonly string[]): Branding | undefined {
  const { logo = "", sponsor: typed = "", accent = "" } = choices ?? {};
  const sponsor = checkText(typed, "A sponsor's line", "sponsor").trim();
  if (logo) checkPictures([logo, ...pictures], "logo");
  const branding = {
    ...(logo && { logo }),
    ...(sponsor && { sponsor }),
    ...(accent && { accent: parseAccent(accent) }),
  };
  return Object.keys(branding).length === 0 ? undefined : Object.freeze(branding);
}
