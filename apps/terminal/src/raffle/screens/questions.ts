import { attempt, InputError } from "@fairdraw/core/base";
import { parseLanguage } from "@fairdraw/core/languages";
import { parseCurrency } from "@fairdraw/core/money";
import type { RaffleSnapshot } from "@fairdraw/core/raffle";
import { parseSeed } from "@fairdraw/core/random";
import { type Field, type Question, SEED_FIELD } from "../../components/form.tsx";
import { languageField } from "../../components/language-field.ts";
import { FILE_FIELD, parseYesOrNo, pathFromField } from "../../components/questions.tsx";
import { editStrictly } from "../text/edit.ts";
import { readEntriesFile, STANDARD_INPUT } from "../text/entries-file.ts";
import type { OpenRaffle } from "./use-raffle.ts";

type Raffle = OpenRaffle & RaffleSnapshot;

function inOneLine(ranges: string): string {
  return ranges.trim().replace(/\s*[\r\n]\s*/g, ", ");
}

function inField<Value>(field: string, parse: () => Value): Value {
  const parsed = attempt(parse);
  if (parsed.ok) return parsed.value;
  throw parsed.error.at(field);
}

function salesFields({ draft }: Raffle): Field<string>[] {
  return [
    { name: "price", label: "Ticket price", initial: draft.price, hint: "for the takings, and shares of them" },
    { name: "takings", label: "or takings", initial: draft.takings, hint: "if not tickets times price" },
  ];
}

/** Asks for ranges of numbered tickets. */
export function ticketsQuestion({ host, draft }: Raffle): Question {
  return {
    title: "Ranges such as Blue 1-250, Red 301-420",
    action: "keep",
    fields: [
      { name: "tickets", label: "Tickets", initial: inOneLine(draft.tickets), begun: true, width: 62 },
      { name: "unsold", label: "Unsold", initial: inOneLine(draft.unsold), begun: true, width: 62 },
    ],
    onSubmit: ({ tickets, unsold }) => editStrictly(host, { source: "tickets", tickets, unsold }),
  };
}

/** Asks for a file of names. It is taken even with lines that cannot be read, so that all of them can be shown. */
export function namesQuestion({ host }: Raffle): Question {
  return {
    title: "A name on each line, or CSV with names and counts",
    action: "read",
    fields: [FILE_FIELD],
    async onSubmit({ file }) {
      const path = pathFromField(file);
      if (path === STANDARD_INPUT) throw new InputError("Type the name of a file.", "file");
      await host.dispatch({ type: "edit", changes: await readEntriesFile(path) });
    },
  };
}

/** Asks for the title, the rule, the sales and the seed. */
export function optionsQuestion(raffle: Raffle): Question {
  const { host, draft, alone } = raffle;
  return {
    action: "keep",
    fields: [
      { name: "title", label: "Title", initial: draft.title, width: 40, freeText: true },
      {
        name: "once",
        label: "Win only once",
        initial: draft.once ? "yes" : "no",
        hint: "for a person with several tickets",
      },
      ...salesFields(raffle),
      ...(alone ? [{ name: "currency", label: "Currency", initial: alone.currency }] : []),
      { ...SEED_FIELD, initial: draft.seed },
      ...(alone ? [languageField(draft.language)] : []),
    ],
    onSubmit({ title, once, price, takings, currency, language, seed }) {
      if (seed.trim() !== "") inField("seed", () => parseSeed(seed));
      const changes = {
        title,
        once: parseYesOrNo(once, "once"),
        price,
        takings,
        seed,
        ...(alone && { language: parseLanguage(language) }),
      };
      if (alone) alone.currency = inField("currency", () => parseCurrency(currency));
      return editStrictly(host, changes);
    },
  };
}

/** Asks what the tickets brought, which an evening's accounts can be told after the seal too. */
export function salesQuestion(raffle: Raffle): Question {
  return {
    action: "keep",
    fields: salesFields(raffle),
    onSubmit: ({ price, takings }) => editStrictly(raffle.host, { price, takings }),
  };
}

/** Asks for the lucky word. */
export function wordQuestion({ host }: Raffle): Question {
  return {
    action: "keep",
    fields: [{ name: "word", label: "Lucky word", width: 40, freeText: true }],
    onSubmit: ({ word }) => host.dispatch({ type: "word", word }),
  };
}

/** Asks for another file for a raffle that stands alone. */
export function saveQuestion({ alone }: Raffle): Question {
  return { action: "save", fields: [FILE_FIELD], onSubmit: ({ file }) => alone?.saveAs(pathFromField(file)) };
}
