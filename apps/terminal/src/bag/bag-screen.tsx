import { BAG_COINS, type CoinCounts, parseAmount, parseCoinCounts } from "@fairdraw/core/money";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { BagView } from "./bag-view.tsx";
import { BAG_NAMES, type BagName, otherBag, TwoBags } from "./two-bags.ts";

const ABOUT =
  "Two bags of quarters, dimes, nickels and pennies. Coins stay as they were added until you buy something: " +
  "what is left then comes back in the fewest coins.";

const COIN_FIELDS = BAG_COINS.map(({ plural, cents }) => ({ name: plural, label: plural, hint: `${cents}¢ each` }));

/** Two bags to fill, compare, pour together and spend from. */
export function BagScreen(): ReactElement {
  const [bags] = useState(() => new TwoBags());
  const [chosen, setChosen] = useState<BagName>("A");
  // A new object for each action draws the bags again, even when the message is the same.
  const [{ form, message }, show] = useState<{ form?: "add" | "buy"; message?: string }>({
    message: "Both bags are empty. Press Enter to add coins.",
  });
  const other = otherBag(chosen);
  const say = (sentence?: string): void => show({ message: sentence });
  const addOne = (digit: string): void =>
    say(bags.add(chosen, BAG_COINS.map((_, coin) => (coin + 1 === Number(digit) ? 1 : 0)) as CoinCounts));
  const addTyped = (answers: Record<string, string>): void =>
    say(bags.add(chosen, parseCoinCounts(BAG_COINS.map(({ plural }) => answers[plural].trim() || "0"))));

  const keys: KeyBinding[] = [
    { keys: ["enter", "a"], label: "add coins", run: () => show({ form: "add" }) },
    { keys: [..."1234"], shown: "1-4", label: "one coin", help: "Add a quarter, dime, nickel or penny", run: addOne },
    { keys: ["b"], label: "buy", help: "Buy something at a price you type", run: () => show({ form: "buy" }) },
    { keys: ["c"], label: "compare", help: "Compare the bags by value", run: () => say(bags.compare(chosen)) },
    { keys: ["p"], label: `pour into ${other}`, run: () => say(bags.pour(chosen, other)) },
    { keys: ["left", "right", "tab"], shown: "←→", label: "other bag", run: () => setChosen(other) },
  ];

  return (
    <Screen title="Money bag" about={ABOUT} keys={keys}>
      <Box justifyContent="space-around" paddingY={1}>
        {BAG_NAMES.map((name) => (
          <BagView
            key={name}
            name={name}
            counts={bags.get(name).getCounts()}
            cents={bags.get(name).getValue()}
            chosen={name === chosen}
          />
        ))}
      </Box>
      <Box flexDirection="column" paddingX={1}>
        {form === "add" && (
          <Form
            title={`How many of each go into bag ${chosen}?`}
            fields={COIN_FIELDS}
            action="add"
            onSubmit={addTyped}
            onCancel={say}
          />
        )}
        {form === "buy" && (
          <Form
            title={`Buy something from bag ${chosen}`}
            fields={[{ name: "amount", label: "Price", hint: "such as 0.41 or 41c" }]}
            action="buy"
            onSubmit={({ amount }) => say(bags.buy(chosen, parseAmount(amount)))}
            onCancel={say}
          />
        )}
        {message && <Text>{message}</Text>}
      </Box>
    </Screen>
  );
}
