import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { inPlayWith, parseRun, usualPrintRun } from "@fairdraw/core/bingo/evening";
import { LOOKS, PAPERS, PER_PAGE, type PrintOrder, usualLook } from "@fairdraw/print";
import * as z from "zod/mini";
import { readStored, type StorageKey, useStored } from "@/browser/storage.ts";
import { usualPaper } from "@/ui/paper-field.tsx";

const schema = z.object({
  /** `from`, `count` and `perPage` are `null` until the host chooses, so that they follow the evening. */
  from: z.catch(z.nullable(z.string()), null),
  count: z.catch(z.nullable(z.string()), null),
  perPage: z.catch(z.nullable(z.literal(PER_PAGE)), null),
  paper: z.catch(z.literal(PAPERS), usualPaper),
  look: z.catch(z.literal(LOOKS), "colour"),
  hostPage: z.catch(z.boolean(), false),
  /** A care home's are kept apart, so that what another evening chose does not cost it its large print. */
  careHome: z.catch(z.object({ perPage: z.nullable(z.literal(PER_PAGE)), look: z.literal(LOOKS) }), {
    perPage: null,
    look: usualLook({ careHome: true }),
  }),
});

type Chosen = z.infer<typeof schema>;

/** What the host asks of the printer. Which cards there are is the evening's business. */
export type PrintForm = Omit<Chosen, "careHome"> & { from: string; count: string };

const FORM: StorageKey<Chosen | null> = { name: "fairdraw/print/2", schema, fallback: null };

/** Version 1 had the same choices, and a first card that the ledger now gives. */
function firstChoices(): Chosen {
  return { ...readStored({ name: "fairdraw/print/1", schema, fallback: schema.parse({}) }), from: null };
}

/** The form, which is kept as it is typed, and the way to change it. */
export function usePrintForm(
  evening: CallerSnapshot,
): [PrintForm, (changes: Partial<Omit<Chosen, "careHome">>) => void] {
  const { value, store } = useStored(FORM);
  const [chosen, usual] = [value ?? firstChoices(), usualPrintRun(evening)];
  const form = { ...chosen, from: chosen.from ?? String(usual.from), count: chosen.count ?? String(usual.count) };
  if (!evening.stock.careHome) return [form, (changes) => store({ ...chosen, ...changes })];
  const { careHome } = chosen;
  return [
    { ...form, ...careHome },
    ({ perPage = careHome.perPage, look = careHome.look, ...changes }) =>
      store({ ...chosen, ...changes, careHome: { perPage, look } }),
  ];
}

/**
 * The run that the form asks for, and the evening as the host's page passes it on: with that run in play.
 * @throws `InputError`, with the field that is wrong.
 */
export function readRun(form: PrintForm, evening: CallerSnapshot): Pick<PrintOrder, "evening" | "from" | "count"> {
  if (evening.draftProblem) throw evening.draftProblem.at("plan");
  const run = parseRun(evening.stock, form.from, form.count);
  return {
    ...run,
    evening: { ...evening.stock, cards: inPlayWith(evening, [{ ...run, to: "paper", at: null, layout: null }]) },
  };
}
