import * as z from "zod/mini";
import { attempt, InputError, pageOn } from "../base/index.ts";
import { checkEveningSettings, type EveningSettings, withoutPictures } from "../bingo/evening/index.ts";
import { LINK_VERSION, LONGEST_PACKED, packJson, parseLink, unpackJson } from "../links/index.ts";
import { eveningSettingsSchema } from "./schema.ts";

/** Where the site sets up an evening, from its top. */
const EVENING_PAGE = "bingo/";

/** The version and the packed settings. A browser turns a mail program's line break into an escaped space. */
function partsOf(evening: string | null | undefined): string[] {
  return /^(\d+)\.([\w-]*)/.exec(evening?.replace(/\s/g, "") ?? "")?.slice(1) ?? [];
}

const schema = z.pipe(
  z.pipe(
    z.object({ evening: z.string() }),
    z.transform(({ evening }) => unpackJson(partsOf(evening)[1])),
  ),
  eveningSettingsSchema,
);

/**
 * The part of an evening's link from the `#` on, for any page that reads one.
 * @throws {@link InputError} if the settings are wrong, or too long for a link.
 */
export function eveningFragment(settings: EveningSettings): string {
  const packed = packJson(withoutPictures(checkEveningSettings(settings)));
  if (packed === null) throw new InputError({ code: "evening-too-long-for-link" }, "link");
  return `#evening=${LINK_VERSION}.${packed}`;
}

/**
 * The link that sets up the same evening on another device. It holds the settings, and no seed or picture.
 * @param site The address of a Fairdraw site.
 * @throws {@link InputError} if the settings are wrong, or too long for a link.
 */
export function eveningLink(site: string, settings: EveningSettings): string {
  return `${pageOn(site, EVENING_PAGE)}${eveningFragment(settings)}`;
}

/** Whether a link, or the part after its `#`, is meant to hold an evening. */
export function hasEvening(link: string): boolean {
  return /(^|[#&])evening=/.test(link);
}

/**
 * Reads an evening's settings from its link, or from just the part after the `#`.
 * @throws {@link InputError} if the link is cut off, damaged, too long or from a newer Fairdraw.
 */
export function parseEveningLink(link: string): EveningSettings {
  if (link.length > 2 * LONGEST_PACKED) throw new InputError({ code: "link-too-long", limit: LONGEST_PACKED }, "link");
  const settings = parseLink(link, { holds: "evening", schema, versionIn: ({ evening }) => partsOf(evening)[0] });
  const checked = attempt(() => checkEveningSettings(settings));
  if (checked.ok) return checked.value;
  throw new InputError({ code: "linked-evening-damaged", cause: checked.error.message }, "link");
}
