import { type CurrencyCode, denominationsOf } from "@fairdraw/core/money";
import {
  type CashSheet,
  countPieces,
  describeNearest,
  EMPTY_SHEET,
  listShares,
  type Owed,
  payOut,
  readSheet,
} from "@fairdraw/core/money/cash";
import { Box, Text, useApp } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";
import { CurrencyForm, PayForm, ShareForm, TargetsForm } from "./cash-forms.tsx";
import { CountSummary } from "./count-summary.tsx";
import { CountTable } from "./count-table.tsx";
import { PayoutList } from "./payout-list.tsx";

/** What the cash box opens with. */
export interface CashScreenProps {
  currency?: CurrencyCode;
  /** The prizes of a bingo evening, in that currency. */
  prizes?: readonly Owed[];
  /** Where Esc leads, if not to the menu. */
  onBack?: () => void;
}

/** What stands beside the count. Answers are worked out afresh as the count changes. */
type Side =
  | {
      shows:
        | "summary"
        | "prizes"
        | "targets-form"
        | "pay-form"
        | "share-form"
        | "currency-form"
        | "clear"
        | "leave"
        | "quit";
    }
  | { shows: "payment"; cents: number }
  | { shows: "shares"; shares: number[] };

const ABOUT =
  "Type how many there are of each coin and note. Paying and sharing only say which pieces to hand over: " +
  "they take nothing out of the count.";
const LONGEST_COUNT = 7;

/** Counts a cash box, and finds the pieces that pay from it. */
export function CashScreen({ currency: firstCurrency = "USD", prizes = [], onBack }: CashScreenProps): ReactElement {
  const { goHome } = useContext(SessionContext);
  const { exit } = useApp();
  const [currency, setCurrency] = useState(firstCurrency);
  const [sheets, setSheets] = useState<Partial<Record<CurrencyCode, CashSheet>>>({});
  const [place, setPlace] = useState(0);
  const [side, setSide] = useState<Side>({ shows: prizes.length > 0 ? "prizes" : "summary" });

  const sheet = sheets[currency] ?? EMPTY_SHEET;
  const reading = readSheet(sheet, currency);
  const box = reading.box?.total ? reading.box : null;
  const denominations = denominationsOf(currency);
  const chosen = denominations[place];
  const hasCounted = Object.keys(sheets).length > 0;
  const typed = sheet.counts[chosen] ?? "";

  const change = (changes: Partial<CashSheet>): void => setSheets({ ...sheets, [currency]: { ...sheet, ...changes } });
  const setCount = (text: string): void =>
    change({ counts: { ...sheet.counts, [chosen]: text.slice(0, LONGEST_COUNT) } });
  const move = (key: string): void =>
    setPlace((place + (key === "up" ? denominations.length - 1 : 1)) % denominations.length);
  const close = (): void => setSide({ shows: "summary" });
  const leave = (): void => (onBack ?? goHome)?.();
  const back = (): void => {
    if (side.shows !== "summary") close();
    else if (hasCounted) setSide({ shows: "leave" });
    else leave();
  };
  const form = { currency, onCancel: close };
  const list = { currency, isCounted: box !== null };

  function beside(): ReactElement {
    switch (side.shows) {
      case "summary":
        return <CountSummary reading={reading} currency={currency} />;
      case "prizes":
        return <PayoutList payouts={payOut(prizes, box)} {...list} />;
      case "shares":
        return <PayoutList payouts={listShares(side.shares, box?.payEach(side.shares) ?? null)} {...list} />;
      case "payment": {
        const payment = reading.box?.pay(side.cents);
        if (!payment) return <CountSummary reading={reading} currency={currency} />;
        if (!payment.pieces)
          return <Text color={COLOURS.bad}>{describeNearest(side.cents, payment.nearest, currency)}</Text>;
        const payout = { who: `Hand over ${countPieces(payment.pieces)}`, cents: side.cents, pieces: payment.pieces };
        return <PayoutList payouts={[payout]} {...list} />;
      }
      case "targets-form":
        return (
          <TargetsForm
            typed={sheet}
            onDone={(targets) => {
              change(targets);
              close();
            }}
            {...form}
          />
        );
      case "pay-form":
        return <PayForm onDone={(cents) => setSide({ shows: "payment", cents })} {...form} />;
      case "share-form":
        return <ShareForm onDone={(shares) => setSide({ shows: "shares", shares })} {...form} />;
      case "currency-form":
        return (
          <CurrencyForm
            onDone={(code) => {
              setCurrency(code);
              setPlace(0);
              close();
            }}
            {...form}
          />
        );
      case "clear":
        return (
          <Confirm
            question="Clear this count?"
            onYes={() => {
              change(EMPTY_SHEET);
              close();
            }}
            onNo={close}
          />
        );
      case "quit":
        return <Confirm question="Quit, and lose this count?" onYes={() => exit()} onNo={close} />;
      case "leave":
        return <Confirm question="Leave, and lose this count?" onYes={leave} onNo={close} />;
    }
  }

  return (
    <Screen
      title="Cash box"
      status={currency}
      about={ABOUT}
      onBack={back}
      keys={[
        {
          keys: [..."0123456789"],
          shown: "0-9",
          label: "count",
          run: (digit) => setCount(typed.replace(/^0/, "") + digit),
        },
        { keys: ["backspace"], help: "Rub out a digit", run: () => setCount(typed.slice(0, -1)) },
        { keys: ["up", "down", "enter", "tab"], shown: "↑↓ Enter", label: "piece", run: move },
        { keys: ["f"], label: "float, takings", run: () => setSide({ shows: "targets-form" }) },
        { keys: ["p"], label: "pay", run: () => setSide({ shows: "pay-form" }) },
        { keys: ["s"], label: "share", run: () => setSide({ shows: "share-form" }) },
        { keys: ["w"], label: "winners", when: prizes.length > 0, run: () => setSide({ shows: "prizes" }) },
        { keys: ["c"], label: "currency", when: prizes.length === 0, run: () => setSide({ shows: "currency-form" }) },
        { keys: ["q"], when: hasCounted, run: () => setSide({ shows: "quit" }) },
        { keys: ["n"], label: "new count", run: () => setSide({ shows: "clear" }) },
      ]}
    >
      <Box columnGap={3}>
        <CountTable currency={currency} counts={sheet.counts} pieces={reading.pieces} chosen={chosen} />
        <Box flexDirection="column" width={42}>
          {beside()}
        </Box>
      </Box>
    </Screen>
  );
}
