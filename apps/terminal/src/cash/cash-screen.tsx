import {
  type CurrencyCode,
  parseAmount,
  parseCurrency,
  parseOwnPieces,
  parseShares,
  plainAmount,
} from "@fairdraw/core/money";
import {
  type CashMovements,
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
  /** What its accounts give. With these, `prizes` are those that are still owed. */
  box?: Omit<CashMovements, "owed">;
  /** The host's own coins and notes, as typed. */
  denominations?: string;
  /** Where Esc leads, if not to the menu. */
  onBack?: () => void;
}

type FormName = "targets" | "pay" | "share" | "currency" | "denominations";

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
  "they take nothing out of the count. An evening's prizes, the float and the deposit are planned together. Shares such as 50,30,20 divide a prize unequally.";
const LONGEST_COUNT = 7;

function firstSheet({ currency = "USD", box, denominations = "" }: CashScreenProps): CashSheet {
  const typed = (cents?: number): string => (cents ? plainAmount(cents, currency) : "");
  return {
    ...EMPTY_SHEET,
    denominations,
    float: typed(box?.float),
    expected: typed(box?.expected),
    paid: typed(box?.paid),
  };
}

/** Counts a cash box, and finds the pieces that pay from it. */
export function CashScreen(props: CashScreenProps): ReactElement {
  const { currency: firstCurrency = "USD", prizes = [], box, onBack } = props;
  const { goHome } = useContext(SessionContext);
  const { exit } = useApp();
  const [currency, setCurrency] = useState(firstCurrency);
  const [opened] = useState(() => firstSheet(props));
  const [sheets, setSheets] = useState<Partial<Record<CurrencyCode, CashSheet>>>({ [currency]: opened });
  const [place, setPlace] = useState(0);
  const winners: Side = { payouts: "prizes" };
  const [side, setSide] = useState(prizes.length > 0 ? winners : null);

  const sheet = sheets[currency] ?? EMPTY_SHEET;
  const reading = readSheet(sheet, currency, { prizes, areOwed: Boolean(box), ...side?.asked });
  const { denominations } = reading;
  const chosen = denominations[place];
  const hasCounted = Object.values(sheets).some((it) => it !== opened && !isBlankSheet(it));
  const hasPieces = denominations.length > 0;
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
        { name: "paid", label: "Already paid", initial: sheet.paid },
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
        { name: "shares", label: "or shares", hint: "as 50,30,20" },
      ],
      action: "share",
      onSubmit({ amount, ways, shares }) {
        const split = { amount, ways, shares: shares.trim() || undefined };
        setSide({ payouts: "shares", asked: { shares: parseShares(split, currency, denominations) } });
      },
    },
    denominations: {
      title: "Coins and notes to add, as 0.50 1 5 20",
      fields: [{ name: "denominations", label: "Values", initial: sheet.denominations, begun: true, width: 28 }],
      action: "done",
      onSubmit(answers) {
        parseOwnPieces(answers.denominations, currency);
        setPlace(0);
        changeAndClose(answers);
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
        { keys: [..."0123456789"], shown: "0-9", label: "count", when: hasPieces, run: addDigit },
        { keys: ["backspace"], help: "Rub out a digit", when: hasPieces, run: () => setCount(typed.slice(0, -1)) },
        { keys: ["up", "down", "enter", "tab"], shown: "↑↓ Enter", label: "piece", when: hasPieces, run: move },
        { keys: ["f"], label: "float, takings", run: () => setSide({ form: "targets" }) },
        { keys: ["p"], label: "pay", run: () => setSide({ form: "pay" }) },
        { keys: ["s"], label: "share", run: () => setSide({ form: "share" }) },
        { keys: ["d"], label: "add pieces", run: () => setSide({ form: "denominations" }) },
        { keys: ["w"], label: "winners", when: prizes.length > 0, run: () => setSide(winners) },
        { keys: ["c"], label: "currency", when: prizes.length === 0 && !box, run: () => setSide({ form: "currency" }) },
        { keys: ["q"], when: hasCounted, run: () => confirm("Quit, and lose this count?", () => exit()) },
        {
          keys: ["n"],
          label: "new count",
          run: () => confirm("Clear this count?", () => changeAndClose(box ? { counts: {} } : EMPTY_SHEET)),
        },
      ]}
    >
      <Box columnGap={3}>
        <PieceCounts currency={currency} counts={sheet.counts} reading={reading} chosen={place} />
        <Box flexDirection="column" width={42}>
          {beside()}
        </Box>
      </Box>
    </Screen>
  );
}
