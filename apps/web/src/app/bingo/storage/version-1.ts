// Version 1 of the site's storage kept the set-up, the print form and the phones' form apart, and had no ledger.
import { attempt } from "@fairdraw/core/base";
import {
  type CardOrder,
  checkEveningSettings,
  type EveningSettings,
  type HandOut,
  planHandOuts,
} from "@fairdraw/core/bingo/evening";
import { parseNames } from "@fairdraw/core/bingo/phones";
import { parseVariant } from "@fairdraw/core/bingo/variants";
import { parseEveningLink } from "@fairdraw/core/records";
import * as z from "zod/mini";
import { readStored } from "@/browser/storage.ts";

/** The three pages that show an evening. */
export type EveningPage = "evening" | "print" | "phones";

const text = z.string();
const phonesForm = z.object({
  way: text,
  title: text,
  set: text,
  balls: text,
  bookPages: text,
  from: text,
  each: text,
  names: text,
  players: text,
  evening: text,
});
const printedRuns = z.array(z.object({ kind: text, first: z.int(), last: z.int() }));

function read<Value>(name: string, schema: z.ZodMiniType<Value>): Value | null {
  return readStored<Value | null>({ name, schema, fallback: null });
}

function orNull<Value>(make: () => Value): Value | null {
  const made = attempt(make);
  return made.ok ? made.value : null;
}

function kindOf({ set, balls, bookPages }: EveningSettings): string {
  return `${set}/${balls}/${bookPages ?? ""}`;
}

function settingsOfPhones(): EveningSettings | null {
  const form = read("fairdraw/phones/1", phonesForm);
  if (form === null) return null;
  const linked = orNull(() => parseEveningLink(form.evening));
  const [{ title, set }, bookPages] = [form, Number(form.bookPages) || null];
  return orNull(() => {
    const { balls } = parseVariant(form.balls).kind;
    return checkEveningSettings({ ...(linked?.balls === balls && linked), title, set, balls, bookPages });
  });
}

/** The evening that a page was left with or, failing that, one of the others. */
export function settingsOfVersion1(page: EveningPage): EveningSettings | null {
  const links = [read("fairdraw/bingo-set-up/1", text), read("fairdraw/print/1", z.object({ evening: text }))?.evening];
  const [evening, print] = links.map((link) => orNull(() => parseEveningLink(link ?? "")));
  const phones = settingsOfPhones();
  return { evening, print, phones }[page] ?? evening ?? print ?? phones;
}

function orderOfPhones({ way, names, players, ...form }: z.infer<typeof phonesForm>): CardOrder {
  const run = { from: Number(form.from), each: Number(form.each) };
  if (way === "sheet") return { to: "codes", players: Number(players), ...run };
  // Version 1 cut a single line at its commas, and those people hold their cards.
  const lines = /[\r\n\u2028]/.test(names.trim()) ? names : names.replace(/[,;]/g, "\n");
  // One at a time, the form showed the first card before anyone had it.
  return { to: "phone", names: way === "names" ? parseNames(lines) : run.from > 1 ? [""] : [], ...run };
}

/** The cards of an evening that were printed, and those that the phones' form last showed. */
export function handOutsOfVersion1(stock: EveningSettings): HandOut[] {
  // Version 1 had no lists, so its cards are not those of a list that has the same code.
  if (stock.set === null || stock.list) return [];
  const out = { stock, ledger: { earlierCards: true, handOuts: [] }, inPlay: "", firstInPlay: "" };
  const entries = (order: () => CardOrder): HandOut[] => orNull(() => planHandOuts(out, order())) ?? [];
  const printed = (read("fairdraw/printed/1", printedRuns) ?? [])
    .filter(({ kind }) => kind === kindOf(stock))
    .flatMap(({ first, last }) => entries(() => ({ to: "paper", from: first, count: last - first + 1, layout: null })));
  const [form, phones] = [read("fairdraw/phones/1", phonesForm), settingsOfPhones()];
  return form && phones && kindOf(phones) === kindOf(stock)
    ? [...printed, ...entries(() => orderOfPhones(form))]
    : printed;
}
