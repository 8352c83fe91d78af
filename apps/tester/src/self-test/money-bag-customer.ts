import { type Checklist, ensureEqual } from "@fairdraw/core/audit/tester";
import type { MoneyBag } from "@fairdraw/core/money";

/** What the program must print about a bag. */
function contents(name: string, [quarters, dimes, nickels, pennies]: number[], value: number): string[] {
  return [
    `${name}:`,
    `quarters = ${quarters}, dimes = ${dimes}, nickels = ${nickels}, pennies = ${pennies}`,
    `value = ${value}`,
  ];
}

/** Runs the money bag's customer program, shows what it prints, and checks each step's lines. */
export function checkMoneyBag(Bag: typeof MoneyBag, list: Checklist): void {
  let lineStart = "";
  let printed: string[] = [];
  const print = (line: string): void => {
    list.show(lineStart + line);
    printed.push(lineStart + line);
    lineStart = "";
  };
  const showBag = (name: string, bag: MoneyBag): void => {
    print(`${name}:`);
    bag.printContents();
    print(`value = ${bag.getValue()}`);
  };
  /** Checks all that a step prints, after the heading that announces it. */
  const step = (claim: string, heading: string | null, run: () => void, expected: string[]): void =>
    list.check(claim, () => {
      if (heading) list.show(heading);
      printed = [];
      run();
      ensureEqual(printed, expected, "the output");
    });

  let mb0: MoneyBag;
  let mb1: MoneyBag;
  let mb2: MoneyBag;
  const addAndCompare = (quarters: number, dimes: number, nickels: number, pennies: number): void => {
    mb0.add(quarters, dimes, nickels, pennies);
    showBag("mb0", mb0);
    lineStart = "Comparing mb0 and mb1: ";
    mb0.compare(mb1);
  };
  const makeTwoBags = (): void => {
    mb0 = new Bag(undefined, undefined, undefined, undefined, print);
    mb1 = new Bag(1, 2, 3, 4, print);
    showBag("mb0", mb0);
    showBag("mb1", mb1);
  };
  const pour = (): void => {
    mb0.add(mb1);
    showBag("mb0", mb0);
    showBag("mb1", mb1);
  };
  const makeThirdBag = (): void => {
    mb2 = new Bag(5, 4, 3, 2, print);
    showBag("mb2", mb2);
  };
  const buy = (cents: number, remark?: string): void => {
    mb2 = mb2.subtract(cents);
    if (remark) list.show(remark);
    showBag("mb2", mb2);
  };

  list.begin("MoneyBag");
  step("a bag starts empty, or with the coins given", null, makeTwoBags, [
    ...contents("mb0", [0, 0, 0, 0], 0),
    ...contents("mb1", [1, 2, 3, 4], 64),
  ]);
  step("a bag worth less compares as less", "adding $0.50 to mb0", () => addAndCompare(2, 0, 0, 0), [
    ...contents("mb0", [2, 0, 0, 0], 50),
    "Comparing mb0 and mb1: IS LESS THAN",
  ]);
  step("other coins of the same value compare as equal", "Adding $0.14 to mb0", () => addAndCompare(0, 0, 2, 4), [
    ...contents("mb0", [2, 0, 2, 4], 64),
    "Comparing mb0 and mb1: IS EQUAL TO",
  ]);
  step("one more penny compares as greater", "Adding to mb0", () => addAndCompare(0, 0, 0, 1), [
    ...contents("mb0", [2, 0, 2, 5], 65),
    "Comparing mb0 and mb1: IS GREATER THAN",
  ]);
  step("pouring moves every coin as it is", "Adding contents of mb1 into mb0", pour, [
    ...contents("mb0", [3, 2, 5, 9], 129),
    ...contents("mb1", [0, 0, 0, 0], 0),
  ]);
  step("a third bag has its own coins", "Creating a new MoneyBag", makeThirdBag, contents("mb2", [5, 4, 3, 2], 182));
  step("a price too high is denied and changes nothing", "Subtracting $5.00", () => buy(500), [
    "Insufficient funds - purchase denied.",
    ...contents("mb2", [5, 4, 3, 2], 182),
  ]);
  step(
    "a purchase leaves the fewest coins",
    "Oops, let's try $0.50",
    () => buy(50, "Change due:"),
    contents("mb2", [5, 0, 1, 2], 132),
  );
  step(
    "change may need a coin that the bag lacked",
    "Subtracting $0.41",
    () => buy(41, "Change due:"),
    contents("mb2", [3, 1, 1, 1], 91),
  );
}
