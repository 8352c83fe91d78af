import { type CurrencyCode, denominationsOf, parseAmount, parseCurrency, parseShares } from "@fairdraw/core/money";
import {
  type CashSheet,
  EMPTY_SHEET,
  isBlankSheet,
  type Outgoings,
  type Owed,
  parseTargets,
  readSheet,
  type SheetReading,
} from "@fairdraw/core/money/cash";
import { Box, useApp } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Form, type Question } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { placeAfter } from "../keyboard/keyboard.ts";
import { CountSummary, PayoutList } from "./advice-views.tsx";
import { PieceCounts } from "./piece-counts.tsx";

/** What the cash box opens with. */
export interface CashScreenProps {
  currency?: CurrencyCode;
  /** The prizes of a bingo evening, in that currency. */
  prizes?: readonly Owed[];
  /** Where Esc leads, if not to the menu. */
  onBack?: () => void;
}

type FormName = "targets" | "pay" | "share" | "currency";

/** The one thing that stands beside the count in place of its summary. */
interface Side {
  form?: FormName;
  confirm?: { question: string; onYes: () => void };
  /** Whose pieces to show. They are worked out afresh as the count changes. */
  payouts?: keyof SheetReading["payouts"];
  asked?: Outgoings;
}

const ABOUT =
  "Type how many there are of each coin and note. Paying and sharing only say which pieces to hand over: " +
  "they take nothing out of the count. An evening's prizes are set aside before all else.";
const LONGEST_COUNT = 7;

/** Counts a cash box, and finds the pieces that pay from it. */
export function CashScreen({ currency: firstCurrency = "USD", prizes = [], onBack }: CashScreenProps): ReactElement {
  const { goHome } = useContext(SessionContext);
  const { exit } = useApp();
  const [currency, setCurrency] = useState(firstCurrency);
  const [sheets, setSheets] = useState<Partial<Record<CurrencyCode, CashSheet>>>({});
  const [place, setPlace] = useState(0);
  const winners: Side = { payouts: "prizes" };
  const [side, setSide] = useState(prizes.length > 0 ? winners : null);

  const sheet = sheets[currency] ?? EMPTY_SHEET;
  const reading = readSheet(sheet, currency, { prizes, ...side?.asked });
  const denominations = denominationsOf(currency);
  const chosen = denominations[place];
  const hasCounted = !Object.values(sheets).every(isBlankSheet);
  const typed = sheet.counts[chosen] ?? "";

  const change = (changes: Partial<CashSheet>): void => setSheets({ ...sheets, [currency]: { ...sheet, ...changes } });
  const setCount = (text: string): void =>
    change({ counts: { ...sheet.counts, [chosen]: text.slice(0, LONGEST_COUNT) } });
  const addDigit = (digit: string): void => setCount(typed.replace(/^0/, "") + digit);
  const move = (key: string): void => setPlace(placeAfter(key, place, denominations.length));
  const close = (): void => setSide(null);
  const changeAndClose = (changes: Partial<CashSheet>): void => {
    change(changes);
    close();
  };
  const confirm = (question: string, onYes: () => void): void => setSide({ confirm: { question, onYes } });
  const leave = (): void => (onBack ?? goHome)?.();
  const back = (): void => {
    if (side) close();
    else if (hasCounted) confirm("Leave, and lose this count?", leave);
    else leave();
  };

  const forms: Record<FormName, Question> = {
    targets: {
      title: "What should the box hold?",
      fields: [
        { name: "float", label: "Float", initial: sheet.float },
        { name: "expected", label: "Takings", initial: sheet.expected },
        { name: "sold", label: "or cards sold", initial: sheet.sold },
        { name: "price", label: "at a price of", initial: sheet.price },
        { name: "paid", label: "Prizes paid", initial: sheet.paid },
      ],
      action: "done",
      onSubmit(targets) {
        parseTargets({ ...sheet, ...targets }, currency);
        changeAndClose(targets);
      },
    },
    pay: {
      title: "Pay exactly",
      fields: [{ name: "amount", label: "Amount" }],
      action: "find the pieces",
      onSubmit({ amount }) {
        setSide({ payouts: "payment", asked: { payment: parseAmount(amount, currency) } });
      },
    },
    share: {
      title: "Share a prize",
      fields: [
        { name: "amount", label: "Prize" },
        { name: "ways", label: "Winners", initial: "2" },
      ],
      action: "share",
      onSubmit({ amount, ways }) {
        setSide({ payouts: "shares", asked: { shares: parseShares({ amount, ways }, currency) } });
      },
    },
    currency: {
      title: "A code such as EUR, or a name to look up",
      fields: [{ name: "currency", label: "Currency", initial: currency }],
      action: "change",
      onSubmit(answers) {
        setCurrency(parseCurrency(answers.currency));
        setPlace(0);
        close();
      },
    },
  };

  function beside(): ReactElement {
    if (side?.form) return <Form {...forms[side.form]} onCancel={close} />;
    if (side?.confirm) return <Confirm {...side.confirm} onNo={close} />;
    const payouts = side?.payouts && reading.payouts[side.payouts];
    if (payouts && reading.total !== null) return <PayoutList {...payouts} currency={currency} />;
    return <CountSummary reading={reading} currency={currency} />;
  }

  return (
    <Screen
      title="Cash box"
      status={currency}
      about={ABOUT}
      onBack={back}
      keys={[
        { keys: [..."0123456789"], shown: "0-9", label: "count", run: addDigit },
        { keys: ["backspace"], help: "Rub out a digit", run: () => setCount(typed.slice(0, -1)) },
        { keys: ["up", "down", "enter", "tab"], shown: "↑↓ Enter", label: "piece", run: move },
        { keys: ["f"], label: "float, takings", run: () => setSide({ form: "targets" }) },
        { keys: ["p"], label: "pay", run: () => setSide({ form: "pay" }) },
        { keys: ["s"], label: "share", run: () => setSide({ form: "share" }) },
        { keys: ["w"], label: "winners", when: prizes.length > 0, run: () => setSide(winners) },
        { keys: ["c"], label: "currency", when: prizes.length === 0, run: () => setSide({ form: "currency" }) },
        { keys: ["q"], when: hasCounted, run: () => confirm("Quit, and lose this count?", () => exit()) },
        { keys: ["n"], label: "new count", run: () => confirm("Clear this count?", () => changeAndClose(EMPTY_SHEET)) },
      ]}
    >
      <Box columnGap={3}>
        <PieceCounts currency={currency} counts={sheet.counts} pieces={reading.pieces} chosen={chosen} />
        <Box flexDirection="column" width={42}>
          {beside()}
        </Box>
      </Box>
    </Screen>
  );
}
