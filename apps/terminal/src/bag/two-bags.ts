import { type CoinCounts, formatAmount, MoneyBag } from "@fairdraw/core/money";

/** What the two bags are called. */
export type BagName = "A" | "B";

/** Both names, in order. */
export const BAG_NAMES: readonly BagName[] = ["A", "B"];

/** The bag that is not this one. */
export function otherBag(name: BagName): BagName {
  return name === "A" ? "B" : "A";
}

/** Two money bags, for the screen and for plain mode. Each action answers with a sentence. */
export class TwoBags {
  /** The last line that a bag printed. */
  #said = "";
  readonly #bags: Record<BagName, MoneyBag> = { A: this.#newBag(), B: this.#newBag() };

  /** One of the bags, to look at. */
  get(name: BagName): Pick<MoneyBag, "getValue" | "getCounts" | "toString"> {
    return this.#bags[name];
  }

  /** Adds coins as they are. */
  add(name: BagName, counts: CoinCounts): string {
    const bag = this.#bags[name];
    const before = bag.getValue();
    bag.add(...counts);
    return `Added ${formatAmount(bag.getValue() - before)} to bag ${name}.`;
  }

  /** Pays a price, if the bag can. */
  buy(name: BagName, cents: number): string {
    const bag = this.#bags[name];
    const paid = bag.canPay(cents);
    bag.subtract(cents);
    return paid
      ? `Paid ${formatAmount(cents)}. Bag ${name} keeps ${this.#value(name)} in the fewest coins.`
      : this.#said;
  }

  /** Compares one bag with the other by value. */
  compare(name: BagName): string {
    const other = otherBag(name);
    this.#bags[name].compare(this.#bags[other]);
    return `Bag ${name} (${this.#value(name)}) ${this.#said} bag ${other} (${this.#value(other)}).`;
  }

  /** Pours one bag into another. */
  pour(from: BagName, into: BagName): string {
    const poured = this.#value(from);
    this.#bags[into].add(this.#bags[from]);
    return from === into ? `Bag ${from} keeps its coins.` : `Poured ${poured} from bag ${from} into bag ${into}.`;
  }

  #value(name: BagName): string {
    return formatAmount(this.#bags[name].getValue());
  }

  #newBag(): MoneyBag {
    return new MoneyBag(0, 0, 0, 0, (line) => {
      this.#said = line;
    });
  }
}
