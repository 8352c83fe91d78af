"use client";

import { InputError } from "@fairdraw/core/base";
import { BAG_COINS, type CoinCounts, formatAmount, MoneyBag } from "@fairdraw/core/money";
import { countOf, listInWords } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { type Announcement, Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Stack } from "@/ui/layout.tsx";
import styles from "./bag.module.css";
import { Bag, type BagName } from "./bag.tsx";

const FIRST_COUNTS: Record<BagName, CoinCounts> = { A: [5, 3, 1, 4], B: [1, 6, 4, 12] };
const OTHER: Record<BagName, BagName> = { A: "B", B: "A" };
const SILENCE: Announcement = { text: "", count: 0 };

function inWords(counts: CoinCounts): string {
  const coins = BAG_COINS.flatMap(({ name, plural }, coin) =>
    counts[coin] ? countOf(counts[coin], name, plural) : [],
  );
  return listInWords(coins) || "nothing";
}

/** Two bags to fill, compare, pour and spend from. */
export function TwoBags(): ReactElement {
  const [counts, setCounts] = useState(FIRST_COUNTS);
  const [announcement, announce] = useAnnouncement();
  const [announcedAt, setAnnouncedAt] = useState<BagName | "between">("between");

  /** Does something to real bags with the counts on screen, and shows its news in one place. A refusal changes nothing. */
  function act(place: typeof announcedAt, deed: (bags: Record<BagName, MoneyBag>, printed: string[]) => string): void {
    const printed: string[] = [];
    const open = (name: BagName): MoneyBag => new MoneyBag(...counts[name], (line) => printed.push(line));
    const bags = { A: open("A"), B: open("B") };
    announce(deed(bags, printed));
    setAnnouncedAt(place);
    setCounts({ A: bags.A.getCounts(), B: bags.B.getCounts() });
  }

  function add(name: BagName, added: CoinCounts): void {
    act(name, ({ [name]: bag }) => {
      bag.add(...added);
      return `Added ${inWords(added)}. Bag ${name} holds ${formatAmount(bag.getValue())}.`;
    });
  }

  function pour(name: BagName): void {
    act(name, ({ [name]: bag, [OTHER[name]]: other }) => {
      const poured = formatAmount(bag.getValue());
      other.add(bag);
      return `Poured ${poured} into bag ${OTHER[name]}, which now holds ${formatAmount(other.getValue())}.`;
    });
  }

  function buy(name: BagName, cents: number): void {
    act(name, ({ [name]: bag }, printed) => {
      bag.subtract(cents);
      const [refusal] = printed;
      if (refusal) throw new InputError(`${refusal} Bag ${name} holds ${formatAmount(bag.getValue())}.`, "amount");
      return `Paid ${formatAmount(cents)}. That leaves ${inWords(bag.getCounts())}.`;
    });
  }

  function compare(): void {
    act("between", ({ A, B }, printed) => {
      A.compare(B);
      return `Bag A (${formatAmount(A.getValue())}) ${printed[0].toLowerCase()} bag B (${formatAmount(B.getValue())}).`;
    });
  }

  return (
    <>
      <div className={styles.bags}>
        {(["A", "B"] as const).map((name) => (
          <Bag
            key={name}
            name={name}
            otherName={OTHER[name]}
            counts={counts[name]}
            announcement={announcedAt === name ? announcement : SILENCE}
            onAdd={(added) => add(name, added)}
            onPour={() => pour(name)}
            onBuy={(cents) => buy(name, cents)}
          />
        ))}
      </div>
      <Stack centred>
        <Button large onClick={compare}>
          Compare the bags
        </Button>
        <Announcer announcement={announcedAt === "between" ? announcement : SILENCE} />
      </Stack>
    </>
  );
}
