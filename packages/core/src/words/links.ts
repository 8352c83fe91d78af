import { formatCount, quote } from "./phrases.ts";

/** What a link holds. The advice differs, because a player cannot update the site that their host uses. */
interface Link {
  holds: "proof" | "evening" | "cards" | "game";
}

/** Links that cannot be made or opened. A game's link has its sentence after `link-not-opened`. */
export const LINKS = {
  "link-not-opened": (it: { cause: string }): string => `This link cannot be opened. ${it.cause}`,
  "newer-link": ({ holds }: Link): string =>
    holds === "proof" || holds === "evening"
      ? "This link was made by a newer Fairdraw. Update this one to open it."
      : `${holds === "game" ? "It" : "This link"} was made by a newer Fairdraw. Open it on the site that it came from.`,
  "damaged-link": ({ holds, part }: Link & { part?: string }): string => {
    if (holds === "game") return `Its ${part ? `"${part}"` : "end"} is missing or damaged. Ask for the whole link.`;
    return holds === "cards"
      ? "This link is cut off or damaged. Ask your host for it again, or scan the code."
      : "This link is cut off or damaged. Copy the whole of it, or scan the code again.";
  },
  "link-too-long": (it: { limit: number }): string =>
    `This link is too long. An evening takes at most ${formatCount(it.limit)} characters.`,
  "evening-too-long-for-link":
    "This evening is too long for a link. Shorten its prizes or its list, or move it as a record.",
  "linked-evening-damaged": (it: { cause: string }): string => `This link's evening is damaged. ${it.cause}`,
  "not-an-address": (it: { typed: string }): string =>
    `${quote(it.typed)} is not a web address. Write it like https://example.org/games.`,
  "password-in-address": "Every link would show the name or password before the @. Leave that part out.",
};
