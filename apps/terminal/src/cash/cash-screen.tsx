import {
  CURRENCY_CODES,
  type CurrencyCode,
  denominationsOf,
  parseAmount,
  parseCurrency,
  parseShares,
} from "@fairdraw/core/money";
import {
  type CashBox,
  type CashSheet,
  EMPTY_SHEET,
  type Owed,
  type Payouts,
  parseTargets,
  payExactly,
  payOut,
  readSheet,
  shareOut,
} from "@fairdraw/core/money/cash";
import { listInWords } from "@fairdraw/core/words";
import { Box, useApp } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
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

/** What stands beside the count. Payouts are worked out afresh as the count changes. */
type Side =
  | { shows: "summary" | "targets" | "pay" | "share" | "currency" | "clear" | "leave" | "quit" }
  | { shows: "payouts"; from: (box: CashBox | null) => Payouts };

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
  const winners: Side = { shows: "payouts", from: (box) => payOut(prizes, box) };
  const [side, setSide] = useState<Side>(prizes.length > 0 ? winners : { shows: "summary" });

  const sheet = sheets[currency] ?? EMPTY_SHEET;
  const reading = readSheet(sheet, currency);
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
  const showPayouts = (from: (box: CashBox | null) => Payouts): void => setSide({ shows: "payouts", from });

  function beside(): ReactElement {
    switch (side.shows) {
      case "summary":
      case "payouts":
        if (side.shows !== "payouts" || reading.total === null)
          return <CountSummary reading={reading} currency={currency} />;
        return <PayoutList {...side.from(reading.box)} currency={currency} />;
      case "targets":
        return (
          <Form
            title="What should the box hold?"
            fields={[
              { name: "float", label: "Float", initial: sheet.float },
              { name: "expected", label: "Takings", initial: sheet.expected },
              { name: "sold", label: "or cards sold", initial: sheet.sold },
              { name: "price", label: "at a price of", initial: sheet.price },
              { name: "paid", label: "Prizes paid", initial: sheet.paid },
            ]}
            action="done"
            onSubmit={(targets) => {
              parseTargets(targets, currency);
              change(targets);
              close();
            }}
            onCancel={close}
          />
        );
      case "pay":
        return (
          <Form
            title="Pay exactly"
            fields={[{ name: "amount", label: "Amount" }]}
            action="find the pieces"
            onSubmit={({ amount }) => {
              const cents = parseAmount(amount, currency);
              showPayouts((box) => payExactly(cents, box, currency));
            }}
            onCancel={close}
          />
        );
      case "share":
        return (
          <Form
            title="Share a prize"
            fields={[
              { name: "amount", label: "Prize" },
              { name: "ways", label: "Winners", initial: "2" },
            ]}
            action="share"
            onSubmit={({ amount, ways }) => {
              const shares = parseShares(amount, ways, currency);
              showPayouts((box) => shareOut(shares, box));
            }}
            onCancel={close}
          />
        );
      case "currency":
        return (
          <Form
            title={listInWords(CURRENCY_CODES, "or")}
            fields={[{ name: "currency", label: "Currency", initial: currency }]}
            action="change"
            onSubmit={(answers) => {
              setCurrency(parseCurrency(answers.currency));
              setPlace(0);
              close();
            }}
            onCancel={close}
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
        { keys: ["f"], label: "float, takings", run: () => setSide({ shows: "targets" }) },
        { keys: ["p"], label: "pay", run: () => setSide({ shows: "pay" }) },
        { keys: ["s"], label: "share", run: () => setSide({ shows: "share" }) },
        { keys: ["w"], label: "winners", when: prizes.length > 0, run: () => setSide(winners) },
        { keys: ["c"], label: "currency", when: prizes.length === 0, run: () => setSide({ shows: "currency" }) },
        { keys: ["q"], when: hasCounted, run: () => setSide({ shows: "quit" }) },
        { keys: ["n"], label: "new count", run: () => setSide({ shows: "clear" }) },
      ]}
    >
      <Box columnGap={3}>
        <PieceCounts currency={currency} counts={sheet.counts} pieces={reading.pieces} chosen={chosen} />
        <Box key={side.shows} flexDirection="column" width={42}>
          {beside()}
        </Box>
      </Box>
    </Screen>
  );
}
