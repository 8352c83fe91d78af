import { LINE_KINDS, unitOf } from "@fairdraw/core/bingo/evening";
import { countOf, say } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { readerLocale, showAmount } from "../../../components/amounts.ts";
import type { Question } from "../../../components/form.tsx";
import { Menu, type MenuItem } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Ask } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import {
  changeAccounts,
  describeLine,
  describeTotals,
  describeTyped,
  markOwed,
  paymentsOf,
} from "../../text/accounts.ts";
import { type CallerHandle, useCaller } from "../common/use-caller.ts";
import { lineQuestion, salesQuestion } from "./accounts-questions.ts";
import { StatementPage } from "./statement-page.tsx";

const ABOUT =
  "Enter changes the sales or a line. A prize counts as handed over: Enter marks it as still owed, and the cash box then " +
  "sets it aside. A share of the takings follows the card sales until it is won.";

function describeSales({ view: { settings }, figures: { price, sold, float } }: CallerHandle): string {
  const amount = (cents: number): string => showAmount(cents, settings.currency);
  const sales = price === null ? "no price yet" : `${countOf(sold, unitOf(settings))} at ${amount(price)}`;
  return `Sales and float: ${sales}${float === null ? "" : `, float ${amount(float)}`}`;
}

/** What the evening takes and spends, and which prizes are still owed. */
export function AccountsPage(): ReactElement {
  const caller = useCaller();
  const { view, draft, accounts, figures, statement, canReprice, unsaved, dispatch, show, back } = caller;
  const [open, setOpen] = useState<Question | "kinds" | "statement">();
  const [marked, setMarked] = useState(0);
  const { message, tryTo } = useMessages();
  const close = (): void => setOpen(undefined);
  const { lines } = accounts;
  const frame = {
    title: "Bingo › Accounts",
    about: ABOUT,
    spaced: true,
    status: unsaved ? "NOT SAVED" : view.settings.currency,
  };
  if (open === "statement" && statement) return <StatementPage statement={statement} onBack={close} />;
  if (open === "kinds") {
    const kinds = LINE_KINDS.map((kind) => ({ kind, title: say({ code: `line-${kind}` }) }));
    const add = ({ kind }: (typeof kinds)[number]): void =>
      setOpen(lineQuestion(caller, { kind, what: "", count: "", amount: "" }, lines.length));
    return (
      <Screen {...frame}>
        <Text>What kind of line is it? More sales count toward the games' shares.</Text>
        <Menu items={kinds} onChoose={add} onCancel={close} />
      </Screen>
    );
  }
  if (typeof open === "object") {
    return (
      <Screen {...frame}>
        <Ask question={open} onClose={close} />
      </Screen>
    );
  }

  const items: (MenuItem & { run: () => void })[] = [
    { title: describeSales(caller), run: () => setOpen(salesQuestion(caller)) },
    ...lines.map((line, place) => ({
      title: describeTyped(line),
      run: () => setOpen(lineQuestion(caller, line, place)),
    })),
    ...paymentsOf(statement).map((line) => ({
      title: `${line.payment.isOwed ? "Owed" : "Paid"}  ${describeLine({ ...line, note: "", payment: undefined }, view.settings.currency, readerLocale())}`,
      run: () => dispatch(markOwed(accounts, line, !line.payment.isOwed)),
    })),
  ];
  const remove = (): unknown => dispatch(changeAccounts({ lines: lines.toSpliced(marked - 1, 1) }));
  const keys: KeyBinding[] = [
    { keys: ["a"], label: "add a line", help: "Add a donation, a cost or more sales", run: () => setOpen("kinds") },
    { keys: ["d"], label: "delete", when: marked >= 1 && marked <= lines.length, run: () => tryTo(remove) },
    { keys: ["s"], label: "statement", when: statement !== null, run: () => setOpen("statement") },
    {
      keys: ["r"],
      label: "reprice",
      help: "Work out shares that were won again",
      when: canReprice,
      run: () => tryTo(() => dispatch({ type: "reprice" })),
    },
    { keys: ["c"], label: "cash box", when: !draft, run: () => show("cash") },
  ];
  const [mistake] = Object.values(figures.mistakes);
  const stale = canReprice ? { text: "A share that was won no longer fits the takings. Press r to change it." } : null;
  return (
    <Screen
      {...frame}
      keys={keys}
      bottom={<Notice message={message ?? (mistake ? { text: mistake.message, refused: true } : stale)} />}
      onBack={back}
    >
      <Text bold wrap="truncate">
        {statement ? describeTotals(statement, readerLocale()) : "The accounts have a mistake."}
      </Text>
      <Menu
        items={items}
        initial={marked}
        height={13}
        numbered={false}
        onMark={setMarked}
        onChoose={({ run }) => tryTo(run)}
      />
    </Screen>
  );
}
