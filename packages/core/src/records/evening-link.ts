import { attempt, InputError, pageOn } from "../base/index.ts";
import { checkEveningSettings, type EveningSettings } from "../bingo/evening/index.ts";
import { formatCount } from "../words/index.ts";
import { LONGEST_PACKED, packJson, unpackJson } from "./packed-json.ts";
import { eveningSettingsSchema } from "./schema.ts";

const LINK_VERSION = 1;
const EVENING = /(?:^|[#&])evening=(?:(\d+)\.([\w-]*))?/;

/** Where the site sets up an evening, from its top. */
const EVENING_PAGE = "bingo/";

function refuse(cause: string): never {
  throw new InputError(cause, "link");
}

/**
 * The part of an evening's link from the `#` on, for any page that reads one.
 * @throws {@link InputError} if the settings are wrong, or too long for a link.
 */
export function eveningFragment(settings: EveningSettings): string {
  const packed = packJson(checkEveningSettings(settings));
  if (packed === null) refuse("This evening is too long for a link. Shorten its prizes, or move it as a saved file.");
  return `#evening=${LINK_VERSION}.${packed}`;
}

/**
 * The link that sets up the same evening on another device. It holds the settings, and no seed.
 * @param site The address of a Fairdraw site.
 * @throws {@link InputError} if the settings are wrong, or too long for a link.
 */
export function eveningLink(site: string, settings: EveningSettings): string {
  return `${pageOn(site, EVENING_PAGE)}${eveningFragment(settings)}`;
}

/** Whether a link, or the part after its `#`, is meant to hold an evening. */
export function hasEvening(link: string): boolean {
  return EVENING.test(link);
}

/**
 * Reads an evening's settings from its link, or from just the part after the `#`.
 * @throws {@link InputError} if the link is cut off, damaged, too long or from a newer Fairdraw.
 */
export function parseEveningLink(link: string): EveningSettings {
  if (link.length > 2 * LONGEST_PACKED) {
    refuse(`This link is too long. An evening takes at most ${formatCount(LONGEST_PACKED)} characters.`);
  }
  // Mail programs wrap long links, and a browser turns the break into an escape.
  const [, version, packed = ""] = EVENING.exec(link.replace(/\s|%20|%0[AD]/gi, "")) ?? [];
  if (Number(version) > LINK_VERSION) refuse("This link was made by a newer Fairdraw. Update this one to open it.");
  const parsed = eveningSettingsSchema.safeParse(Number(version) === LINK_VERSION ? unpackJson(packed) : null);
  if (!parsed.success) refuse("This link is cut off or damaged. Copy the whole of it, or scan the code again.");
  const checked = attempt(() => checkEveningSettings(parsed.data));
  return checked.ok ? checked.value : refuse(`This link's evening is damaged. ${checked.error.message}`);
}
