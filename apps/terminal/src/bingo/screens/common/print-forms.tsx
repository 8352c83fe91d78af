import { InputError, parseWholeNumber, tidy } from "@fairdraw/core/base";
import {
  type CardRun,
  clashOf,
  type HandOut,
  nextFree,
  runRules,
  unitOf,
  usualPrintRun,
} from "@fairdraw/core/bingo/evening";
import { say } from "@fairdraw/core/words";
import { LOOKS, PER_PAGE, usualLook } from "@fairdraw/print";
import { type ReactElement, useState } from "react";
import { type Field, Form, SEED_FIELD } from "../../../components/form.tsx";
import { FILE_FIELD, PAPER_FIELD, pathFromField } from "../../../components/questions.tsx";
import { unusedPath } from "../../../saving/unused-path.ts";
import { printCallSheets, printCards } from "../../cards/print-evening.ts";
import { useCaller } from "./use-caller.ts";

function lookField(initial: string): Field<"look"> {
  return { name: "look", label: "Look", initial, hint: LOOKS.join(", "), width: 14 };
}

interface PrintFormProps {
  /** Is told what was written, or nothing if the form was left. */
  onClose: (news?: string) => void;
}

type Name = "count" | "file" | "from" | "paper" | "look" | "perPage";

/**
 * Prints the next free cards or, given a hand-out, those again as they were. Other cards that are on paper already are
 * printed only when the host, once told, asks a second time.
 */
export function CardsForm({ again, onClose }: PrintFormProps & { again?: HandOut & { to: "paper" } }): ReactElement {
  const caller = useCaller();
  const { stock, ledger, hosted } = caller;
  const [unit, rules, usual] = [unitOf(stock), runRules(stock), again ?? usualPrintRun(caller)];
  const [agreed, setAgreed] = useState<CardRun | undefined>(again);
  const layout = (again ?? ledger.handOuts.findLast((it) => it.to === "paper"))?.layout;
  const fields: Field<Name>[] = [
    { name: "count", label: "How many", initial: String(usual.count), hint: `${unit}s` },
    {
      ...FILE_FIELD,
      initial: `${unit}s-${stock.set}-${ledger.handOuts.length + 1}.pdf`,
      hint: ".pdf or .csv",
      width: 40,
    },
    // While earlier cards may be out, only the host can say where to start.
    { name: "from", label: `First ${unit}`, initial: again || nextFree(caller) !== null ? String(usual.from) : "" },
    { ...PAPER_FIELD, initial: layout?.paper ?? PAPER_FIELD.initial },
    lookField(layout?.look ?? usualLook(stock)),
    {
      name: "perPage",
      label: "On a page",
      initial: again?.layout?.perPage.toString(),
      hint: `${PER_PAGE.join(", ")}, or empty for the usual`,
    },
  ];
  const print = async ({ file, paper, look, ...typed }: Record<Name, string>): Promise<void> => {
    const count = parseWholeNumber(typed.count, rules.count);
    const from = tidy(typed.from) === "" ? undefined : parseWholeNumber(typed.from, rules.from);
    const isAgreed = agreed && from !== undefined && agreed.from <= from && from + count <= agreed.from + agreed.count;
    const clash = from !== undefined && !isAgreed && clashOf(caller, { from, count });
    if (clash && (clash.to === "paper" || clash.to === "earlier")) {
      setAgreed({ from, count });
      throw new InputError(`${say(clash)} If these replace them, press Enter again.`, "from");
    }
    const options = { paper, look, perPage: tidy(typed.perPage) || undefined };
    onClose(
      await printCards(hosted.caller, unusedPath(pathFromField(file)), { from, count, again: isAgreed }, options),
    );
  };
  const title = again && `Print these again, to replace lost ${unit}s. Hand out only one of each.`;
  return <Form title={title} fields={fields} action="print" onSubmit={print} onCancel={() => onClose()} />;
}

/** Prints the sheets from which the evening can be called with no screen. */
export function CallSheetForm({ onClose }: PrintFormProps): ReactElement {
  const { hosted, stock } = useCaller();
  const print = async ({ file, seed, ...options }: Record<"file" | "paper" | "look" | "seed", string>): Promise<void> =>
    onClose(
      await printCallSheets(hosted.caller, unusedPath(pathFromField(file)), {
        ...options,
        seed: seed.trim() ? seed : undefined,
      }),
    );
  return (
    <Form
      title="A call sheet for each game, to call from with no screen"
      fields={[
        { ...FILE_FIELD, initial: "calls.pdf", width: 40 },
        PAPER_FIELD,
        lookField(usualLook(stock)),
        SEED_FIELD,
      ]}
      action="print"
      onSubmit={print}
      onCancel={() => onClose()}
    />
  );
}
