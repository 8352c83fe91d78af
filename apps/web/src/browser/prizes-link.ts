import { parseWholeNumber, tidy } from "@fairdraw/core/base";
import { makeFragment } from "@fairdraw/core/links";
import { AMOUNT_IN_CENTS, CURRENCY_CODES, type CurrencyCode, parseCurrency } from "@fairdraw/core/money";
import type { Owed } from "@fairdraw/core/money/cash";
import { useMemo, useState } from "react";
import * as z from "zod/mini";
import { readStored, removeStored, type StorageKey, useStored, writeStored } from "./storage.ts";
import { type OpenedLink, useGameLink } from "./use-link.ts";

/** The figures of a cash sheet that an evening's accounts can give. */
export const BOX_FIGURES = ["float", "expected", "paid"] as const;

/** What a bingo evening brings to the cash box. */
export interface Prizes {
  currency: CurrencyCode;
  /** With `box`, the prizes that are still to be paid. Without it, all of them. */
  owed: Owed[];
  /** Those figures that its accounts have, in minor units. */
  box?: Partial<Record<(typeof BOX_FIGURES)[number], number>>;
  /** Whether its accounts cannot be read, and so give nothing. */
  hasMistake?: boolean;
}

const cents = z.int().check(z.nonnegative());
const schema = z.object({
  currency: z.literal(CURRENCY_CODES),
  owed: z.array(z.object({ who: z.string(), cents })),
  box: z.optional(z.partialRecord(z.enum(BOX_FIGURES), cents)),
  hasMistake: z.optional(z.boolean()),
});

function keyOf(evening: string): StorageKey<Prizes | null> {
  return { name: `fairdraw/cash-of-${evening}/1`, schema, fallback: null };
}

/** Stores what an evening now brings, which outranks the figures in any link to the cash box that names it. */
export function tellCashBox(evening: string, prizes: Prizes | null): void {
  const key = keyOf(evening);
  const before = readStored(key);
  const now = prizes ?? (before && { currency: before.currency, owed: [] });
  if (JSON.stringify(now) !== JSON.stringify(before) && !writeStored(key, now)) removeStored(key);
}

/** Forgets what an evening brought, as it is deleted. */
export function forgetCashOf(evening: string): void {
  removeStored(keyOf(evening));
}

/**
 * The path that opens the cash box with these prizes: one a line, as its cents, a space and who gets it.
 * @param evening The id under which {@link tellCashBox} keeps them up to date.
 */
export function prizesPath({ currency, owed, box }: Prizes, evening?: string): string {
  const prizes = owed.map(({ cents, who }) => `${cents} ${tidy(who)}`).join("\n");
  return `/cash/${makeFragment({ currency, prizes, ...box, ...(evening && { evening }) })}`;
}

function readPrizes({ currency, prizes }: Record<"currency" | "prizes", string>, more: URLSearchParams): Prizes {
  const lines = prizes.split("\n").filter(Boolean);
  const owed = lines.map((line) => {
    const [cents, ...words] = line.split(" ");
    return { who: words.join(" "), cents: parseWholeNumber(cents, AMOUNT_IN_CENTS) };
  });
  const figures = BOX_FIGURES.filter((name) => more.has(name)).map((name) => [
    name,
    parseWholeNumber(more.get(name) ?? "", AMOUNT_IN_CENTS),
  ]);
  return { currency: parseCurrency(currency), owed, ...(figures.length > 0 && { box: Object.fromEntries(figures) }) };
}

/** The link that the cash box has open. */
export interface PrizesLink extends Omit<OpenedLink, "fragment"> {
  prizes: Prizes | null;
  /** Whether they follow an evening in this browser, rather than stay as the link has them. */
  isFollowing: boolean;
}

/** Follows a link that {@link prizesPath} wrote. */
export function usePrizesLink(): PrizesLink {
  const [linked, setLinked] = useState<{ prizes: Prizes; evening: string } | null>(null);
  const { fragment, problem, forget } = useGameLink(["currency", "prizes"], (values) => {
    const more = new URLSearchParams(window.location.hash.slice(1));
    setLinked({ prizes: readPrizes(values, more), evening: more.get("evening") ?? "" });
  });
  const open = fragment && !problem ? linked : null;
  const evening = open?.evening ?? "";
  const { value: latest } = useStored(useMemo(() => keyOf(evening), [evening]));
  return { prizes: latest ?? open?.prizes ?? null, isFollowing: latest !== null, problem, forget };
}
