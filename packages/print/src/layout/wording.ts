import { InputError, tidy } from "@fairdraw/core/base";
import { ENGLISH, type RoomWords } from "@fairdraw/core/room-words";
import { printable } from "@fairdraw/core/words";
import { splitAtEmoji } from "../emoji.ts";
import type { Typeface } from "../typeface.ts";

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu;
const JOINERS = /[\u200c\u200d]/;

/** Makes people's texts ready for one order's pages, and keeps what the host must be told. */
export class Wording {
  readonly warnings: string[] = [];
  /** Whether any text so far needs the device's own fonts. */
  needsBrowser: boolean = false;
  readonly #typeface: Typeface;

  constructor(typeface: Typeface) {
    this.#typeface = typeface;
  }

  /**
   * Texts as they are printed: each on one line, with control characters spelled out.
   * @param name How a message begins, such as `The title`.
   * @throws `InputError` that names the characters for which there is no font.
   */
  prepareAll(texts: readonly string[], name: string, field: string): string[] {
    const cleaned = texts.map((text) => this.clean(text));
    const lacking = [...new Set(cleaned.flatMap((text) => this.#typeface.lacking(text)))];
    if (lacking.length === 0) return cleaned;
    const { device } = this.#typeface;
    if (!device) throw new InputError({ code: "not-in-the-font", name, lacking }, field);
    const unknown = lacking.filter((character) => !device.has(character));
    if (unknown.length > 0) throw new InputError({ code: "not-on-this-device", name, lacking: unknown }, field);
    this.needsBrowser = true;
    return cleaned;
  }

  /** One text, as {@link prepareAll} gives it. */
  prepare(text: string, name: string, field: string): string {
    return this.prepareAll([text], name, field)[0];
  }

  /** A text whose every character counts, such as a seed: as it is, or else as JSON writes it. */
  exactly(text: string, { say }: RoomWords = ENGLISH): string {
    if (this.clean(text) === text && this.#typeface.lacking(text).length === 0) return text;
    const code = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return say("written-as-json", { text: JSON.stringify(text).replace(/[^!-~]/g, code) });
  }

  /** A text on one line, with control characters spelled out, whether or not there is a font for it. */
  clean(typed: string): string {
    const pieces = splitAtEmoji(printable(tidy(typed)).normalize("NFC"));
    const without = (keepsJoiners: boolean): string =>
      pieces
        .map(({ text, isEmoji }) =>
          isEmoji ? text : text.replace(UNSEEN, (unseen) => (keepsJoiners && JOINERS.test(unseen) ? unseen : "")),
        )
        .join("")
        .normalize("NFC");
    // Persian and other scripts that a browser sets are misspelt without their joiners.
    return without(this.#typeface.lacking(without(false)).length > 0);
  }
}
