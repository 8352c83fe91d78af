import {
  actOnBags,
  BAG_COINS,
  BAG_NAMES,
  type BagAction,
  type BagName,
  type CoinCounts,
  centsIn,
  EMPTY_BAGS,
  formatAmount,
  oneCoin,
  otherBag,
  parseAmount,
  parseCoinCounts,
} from "@fairdraw/core/money";
import { formatCount, say } from "@fairdraw/core/words";
import { Box, Text, useApp } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";
import type { KeyBinding } from "../keyboard/keyboard.ts";

const ABOUT =
  "Two bags of quarters, dimes, nickels and pennies. Coins stay as they were added until you buy something: " +
  "what is left then comes back in the fewest coins.";

const COIN_FIELDS = BAG_COINS.map(({ plural, cents }) => ({ name: plural, label: plural, hint: `${cents}¢ each` }));
const PRICE_FIELD = { name: "amount", label: "Price", hint: "0.41 or 41c; a bare 41 is $41" };
const MOST_DRAWN = 10;

/** One bag, tied at the neck, with a row for each kind of coin. The keys act on the `chosen` one. */
function BagView({ name, counts, chosen }: { name: BagName; counts: CoinCounts; chosen: boolean }): ReactElement {
  const color = chosen ? COLOURS.accent : undefined;
  return (
    <Box flexDirection="column" alignItems="center">
      <Text color={color}>{"╲ ╲ ╱ ╱\n ╞═══╡ "}</Text>
      <Box borderStyle={chosen ? "double" : "round"} borderColor={color} flexDirection="column" width={37} paddingX={1}>
        <Box justifyContent="space-between" marginBottom={1}>
          <Text bold color={color}>{`${chosen ? "› " : ""}Bag ${name}`}</Text>
          <Text bold>{formatAmount(centsIn(counts))}</Text>
        </Box>
        {BAG_COINS.map(({ plural }, coin) => (
          <Box key={plural} justifyContent="space-between">
            <Text dimColor={counts[coin] === 0}>
              {plural.padEnd(9)}
              <Text color={plural === "pennies" ? "red" : undefined}>
                {"●".repeat(Math.min(counts[coin], MOST_DRAWN)) + (counts[coin] > MOST_DRAWN ? "…" : "")}
              </Text>
            </Text>
            <Text dimColor={counts[coin] === 0}>{formatCount(counts[coin])}</Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

/** Two bags to fill, compare, pour together and spend from. */
export function BagScreen(): ReactElement {
  const { goHome } = useContext(SessionContext);
  const { exit } = useApp();
  const [bags, setBags] = useState(EMPTY_BAGS);
  const [bag, setChosen] = useState<BagName>("A");
  const [form, setForm] = useState<"add" | "buy" | null>(null);
  const [asking, setAsking] = useState<{ question: string; onYes: () => void } | null>(null);
  const other = otherBag(bag);
  const hasCoins = centsIn(bags.A) + centsIn(bags.B) > 0;
  const close = (): void => {
    setForm(null);
    setAsking(null);
  };
  /** News is of the last key, so one that does nothing to the coins clears it. */
  const afresh = (run: () => void) => (): void => {
    setBags({ ...bags, news: undefined });
    run();
  };
  const ask = (question: string, onYes: () => void): (() => void) => afresh(() => setAsking({ question, onYes }));
  const act = (action: BagAction): void => {
    setBags(actOnBags(bags, action));
    close();
  };
  const addOne = (digit: string): void => act({ type: "add", bag, counts: oneCoin(Number(digit) - 1) });
  const addTyped = (answers: Record<string, string>): void =>
    act({ type: "add", bag, counts: parseCoinCounts(BAG_COINS.map(({ plural }) => answers[plural])) });
  const buy = ({ amount }: Record<string, string>): void => act({ type: "buy", bag, cents: parseAmount(amount) });

  const forms = {
    add: { title: `How many of each go into bag ${bag}?`, fields: COIN_FIELDS, action: "add", onSubmit: addTyped },
    buy: { title: `Buy something from bag ${bag}`, fields: [PRICE_FIELD], action: "buy", onSubmit: buy },
  };
  const news = bags.news ? say(bags.news) : !hasCoins && "Both bags are empty. Press Enter to add coins.";
  const empty = ask(`Empty bag ${bag}?`, () => act({ type: "empty", bag }));
  const leave = ask("Leave, and lose these coins?", () => goHome?.());
  const keys: KeyBinding[] = [
    { keys: ["enter", "a"], label: "add coins", run: afresh(() => setForm("add")) },
    { keys: [..."1234"], shown: "1-4", label: "one coin", help: "Add a quarter, dime, nickel or penny", run: addOne },
    { keys: ["b"], label: "buy", help: "Buy something at a price you type", run: afresh(() => setForm("buy")) },
    { keys: ["c"], label: "compare", help: "Compare the bags by value", run: () => act({ type: "compare", bag }) },
    { keys: ["p"], label: `pour into ${other}`, run: () => act({ type: "pour", bag }) },
    { keys: ["left", "right", "tab"], shown: "←→", label: "other bag", run: afresh(() => setChosen(other)) },
    { keys: ["e"], label: "empty", help: "Take every coin out", when: centsIn(bags[bag]) > 0, run: empty },
    { keys: ["q"], when: hasCoins, run: ask("Quit, and lose these coins?", () => exit()) },
  ];

  return (
    <Screen title="Money bag" about={ABOUT} keys={keys} onBack={hasCoins && goHome ? leave : undefined}>
      <Box justifyContent="space-around" paddingY={1}>
        {BAG_NAMES.map((name) => (
          <BagView key={name} name={name} counts={bags[name]} chosen={name === bag} />
        ))}
      </Box>
      <Box flexDirection="column" paddingX={1}>
        {asking && <Confirm {...asking} onNo={close} />}
        {form ? <Form {...forms[form]} onCancel={close} /> : <Text>{news}</Text>}
      </Box>
    </Screen>
  );
}
