import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { checkText, InputError, tidy } from "../base/index.ts";

const LONGEST_NAME = 24;

/** The SHA-256 of a text, in hex. */
export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** The token that a join gets. It follows from the join's id, so a repeated join gets the same one. */
export function tokenOf(code: string, id: string): string {
  return digestOf(`fairdraw/seat/${code}/${id}`);
}

/** What is stored in place of a seat's token or a room's key. */
export function hashOf(secret: string): string {
  return digestOf(secret).slice(0, 32);
}

/**
 * Reads a room's code, in any letter case. Its characters are those of a new set's code, no two of which look alike.
 * @throws {@link InputError} if it cannot be one.
 */
export function parseRoomCode(text: string): string {
  const typed = tidy(checkText(text, "A room's code", "code"));
  const code = typed.replace(/[ -]/g, "").toUpperCase();
  if (/^[A-Z0-9]{6}$/.test(code)) return code;
  throw new InputError({ code: "bad-room-code", typed }, "code");
}

/**
 * Reads a player's name.
 * @throws {@link InputError} if it is empty or too long.
 */
export function parsePlayerName(text: string): string {
  const name = tidy(checkText(text, "A name", "name")).normalize("NFC");
  if (name !== "" && [...name].length <= LONGEST_NAME) return name;
  throw new InputError({ code: "bad-player-name", limit: LONGEST_NAME }, "name");
}
