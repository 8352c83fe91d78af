import { range, sum } from "@fairdraw/core/base";
import { BAG_COINS, type CoinCounts } from "@fairdraw/core/money";
import { COIN_WIDTHS, describeCoins, type PupilAction } from "@fairdraw/core/money/challenges";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useRef } from "react";
import { variables } from "@/browser/styling.ts";
import { Coin } from "@/drawings/money.tsx";
import styles from "./challenges.module.css";

/** Two rows on a phone. More are drawn as one coin of each kind with its count, so that nothing under the tray moves. */
const MOST_DRAWN = 12;

function SizedCoin({ coin }: { coin: number }): ReactElement {
  return (
    <span className={styles.coin} style={variables({ "--share": COIN_WIDTHS[coin] })}>
      <Coin cents={BAG_COINS[coin].cents} />
    </span>
  );
}

interface CoinsProps {
  coins: CoinCounts;
  /** Whether the coins can still be changed. */
  isOpen: boolean;
  act: (action: PupilAction) => void;
}

/** The coins that are put down, and those to choose from. Their total is for the pupil to work out. */
export function Coins({ coins, isOpen, act }: CoinsProps): ReactElement {
  const supply = useRef<HTMLDivElement>(null);
  const isPiled = sum(coins) > MOST_DRAWN;
  const isShut = !isOpen || undefined;

  function takeBack(coin: number): void {
    // The last of a kind takes its button with it.
    if (isOpen && coins[coin] === 1) supply.current?.querySelectorAll("button")[coin].focus();
    act({ type: "take", coin });
  }

  return (
    <>
      <div className={styles.tray}>
        <fieldset aria-label="Your coins">
          {sum(coins) === 0 && <p>Tap the coins below to put them here. Tap one here to take it back.</p>}
          {BAG_COINS.flatMap(({ name }, coin) =>
            range(1, isPiled ? Math.min(coins[coin], 1) : coins[coin]).map((place) => (
              <button
                key={`${name} ${place}`}
                type="button"
                tabIndex={place > 1 ? -1 : undefined}
                aria-label={`Take back a ${name}`}
                aria-disabled={isShut}
                onClick={() => takeBack(coin)}
              >
                <SizedCoin coin={coin} />
                {isPiled && `× ${coins[coin]}`}
              </button>
            )),
          )}
        </fieldset>
      </div>
      <p className="unseen" aria-live="polite" aria-atomic>
        You have {say(describeCoins(coins))}.
      </p>
      <div ref={supply} className={styles.supply}>
        {BAG_COINS.map(({ name, cents }, coin) => (
          <button
            key={name}
            type="button"
            aria-label={`Add a ${name}, ${cents}¢`}
            aria-disabled={isShut}
            onClick={() => act({ type: "add", coin })}
          >
            <SizedCoin coin={coin} /> {name}
          </button>
        ))}
      </div>
    </>
  );
}
