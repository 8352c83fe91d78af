import { note } from "@fairdraw/cli";
import { InputError, tidy } from "@fairdraw/core/base";
import {
  actOnBags,
  BAG_NAMES,
  type BagAction,
  type BagName,
  centsIn,
  EMPTY_BAGS,
  MoneyBag,
  parseAmount,
  parseCoinCounts,
  priceHint,
} from "@fairdraw/core/money";
import { quote, say } from "@fairdraw/core/words";
import { type LineCommand, runLineCommands } from "../plain/line-commands.ts";
import type { CommonFlags } from "../shell/flags.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";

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

function bagCommands(): LineCommand[] {
  let bags = EMPTY_BAGS;
  const contents = (bag: BagName): string => `Bag ${bag}: ${new MoneyBag(...bags[bag])}, value = ${centsIn(bags[bag])}`;
  function act(action: BagAction, shown: readonly BagName[]): string[] {
    const after = actOnBags(bags, action);
    bags = after;
    return [say(after.news), ...shown.map(contents)];
  }
  return [
    {
      usage: "add [BAG] Q D N P",
      summary: "Add quarters, dimes, nickels and pennies to bag A or B (A unless named)",
      run(text) {
        const [bag, counts] = splitBag(text);
        return act({ type: "add", bag, counts: parseCoinCounts(counts.split(/,? /).filter(Boolean)) }, [bag]);
      },
    },
    {
      usage: "buy [BAG] PRICE",
      summary: "Pay a price such as 0.41, and keep the rest in the fewest coins",
      run(text) {
        const [bag, price] = splitBag(text);
        const hint = priceHint(price);
        if (hint) note(say(hint));
        return act({ type: "buy", bag, cents: parseAmount(price) }, [bag]);
      },
    },
    {
      usage: "compare [BAG]",
      summary: "Compare a bag with the other by value",
      run: (text) => act({ type: "compare", bag: parseBags(text, 1)[0] ?? "A" }, []),
    },
    {
      usage: "pour [FROM [INTO]]",
      summary: "Pour a bag into the other",
      run(text) {
        const [bag = "A", into] = parseBags(text, 2);
        return act({ type: "pour", bag, into }, BAG_NAMES);
      },
    },
    {
      usage: "empty [BAG]",
      summary: "Take every coin out of a bag",
      onlyInHelp: true,
      run: (text) => act({ type: "empty", bag: parseBags(text, 1)[0] ?? "A" }, []),
    },
    { usage: "show", summary: "Show both bags, with their values in cents", run: () => BAG_NAMES.map(contents) },
  ];
}

/** Runs `bag`: the Money bag screen, or one command a line. */
export async function openBags(flags: CommonFlags): Promise<void> {
  if (!wantsScreen(flags)) return runLineCommands(bagCommands());
  await openScreen(async () => (await import("./bag-screen.tsx")).BagScreen, {});
}
