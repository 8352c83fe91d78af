import * as z from "zod/mini";
import { pageOn } from "../base/index.ts";
import { audienceFields, audienceIn, type Language } from "../languages/index.ts";
import { makeFragment, parseLink } from "../links/index.ts";
import { parseRoomCode } from "./keys.ts";

/** Where the site lets a player join, from its top. */
export const PLAY_PAGE = "play/";
const PROJECTOR_PAGE = "bingo/projector/";

/** What a link to a room holds. */
export interface RoomLink {
  code: string;
  /** The evening's, for what a phone shows before it has found the room. */
  language?: Language;
  /** The join that takes a seat which the host gives back. Whoever has it holds that seat. */
  seat?: { id: string; name: string };
}

/** The link by which a player joins a room, or takes back a seat. */
export function playLink(site: string, { code, language, seat }: RoomLink): string {
  const fields = { ...audienceFields({ language }), room: code, ...(seat && { seat: seat.id, name: seat.name }) };
  return pageOn(site, PLAY_PAGE) + makeFragment(fields);
}

/** The link by which a second device shows the projector's view. */
export function projectorLink(site: string, code: string): string {
  return pageOn(site, PROJECTOR_PAGE) + makeFragment({ room: code });
}

const schema = z.pipe(
  z.object({ room: z.string(), seat: z.optional(z.string()), name: z.optional(z.string()) }),
  z.transform(
    ({ room, seat: id, name }): RoomLink => ({ code: parseRoomCode(room), ...(id && name && { seat: { id, name } }) }),
  ),
);

/**
 * Reads either link, or just the part after its `#`.
 * @throws `InputError` if it is cut off, damaged or from a newer Fairdraw.
 */
export function parseRoomLink(link: string): RoomLink {
  const { language } = audienceIn(link);
  return { ...parseLink(link, { holds: "cards", schema }), ...(language && { language }) };
}
