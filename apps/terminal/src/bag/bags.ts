import { InputError, tidy } from "@fairdraw/core/base";
import { parseAmount, parseCoinCounts } from "@fairdraw/core/money";
import { quote } from "@fairdraw/core/words";
import { type LineCommand, runLineCommands } from "../plain/line-commands.ts";
import type { CommonFlags } from "../shell/flags.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { BAG_NAMES, type BagName, otherBag, TwoBags } from "./two-bags.ts";

function findBag(word: string): BagName | undefined {
  return BAG_NAMES.find((name) => name === word.toUpperCase());
}

/** The bag that a text starts with, or else bag A, and what follows it. */
function splitBag(text: string): [BagName, string] {
  const [first, ...others] = tidy(text).split(" ");
  const name = findBag(first);
  return name ? [name, others.join(" ")] : ["A", tidy(text)];
}

/** Reads the names of up to `most` bags. */
function parseBags(text: string, most: number): BagName[] {
  const words = tidy(text).split(" ").filter(Boolean);
  if (words.length > most)
    throw new InputError(`${quote(text)} is too much. Name ${most > 1 ? "two bags" : "one bag"}.`);
  return words.map((word) => {
    const name = findBag(word);
    if (!name) throw new InputError(`${quote(word)} is not a bag. Use A or B.`);
    return name;
  });
}

function bagCommands(bags: TwoBags): LineCommand[] {
  const contents = (name: BagName): string => `Bag ${name}: ${bags.get(name)}, value = ${bags.get(name).getValue()}`;
  return [
    {
      usage: "add [BAG] Q D N P",
      summary: "Add quarters, dimes, nickels and pennies to bag A or B (A unless named)",
      run(text) {
        const [name, counts] = splitBag(text);
        return [bags.add(name, parseCoinCounts(counts.split(/,? /))), contents(name)];
      },
    },
    {
      usage: "buy [BAG] PRICE",
      summary: "Pay a price such as 0.41, and keep the rest in the fewest coins",
      run(text) {
        const [name, price] = splitBag(text);
        return [bags.buy(name, parseAmount(price)), contents(name)];
      },
    },
    {
      usage: "compare [BAG]",
      summary: "Compare a bag with the other by value",
      run: (text) => bags.compare(parseBags(text, 1)[0] ?? "A"),
    },
    {
      usage: "pour [FROM [INTO]]",
      summary: "Pour a bag into the other",
      run(text) {
        const [from = "A", into = otherBag(from)] = parseBags(text, 2);
        return [bags.pour(from, into), ...BAG_NAMES.map(contents)];
      },
    },
    { usage: "show", summary: "Show both bags, with their values in cents", run: () => BAG_NAMES.map(contents) },
  ];
}

/** Runs `bag`: the Money bag screen, or one command a line. */
export async function openBags(flags: CommonFlags): Promise<void> {
  if (!wantsScreen(flags)) return runLineCommands(bagCommands(new TwoBags()));
  await openScreen(async () => (await import("./bag-screen.tsx")).BagScreen, {});
}
