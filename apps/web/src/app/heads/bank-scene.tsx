import { range, sum } from "@fairdraw/core/base";
import { type CountHeadsView, tossesPerRound } from "@fairdraw/core/count-heads";
import { formatAmount, type Piece } from "@fairdraw/core/money";
import { countOf, formatCount, pieceName } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { Bill, Coin } from "@/drawings/money.tsx";
import { Pig } from "@/drawings/pig.tsx";
import styles from "./bank-scene.module.css";

/** A class sees fewer pieces at once, and larger. */
const MOST_SHOWN = { alone: 24, inClass: 12 };

function Money({ piece: { kind, cents, heads } }: { piece: Piece }): ReactElement {
  return kind === "coin" ? <Coin cents={cents} heads={heads} /> : <Bill cents={cents} heads={heads} />;
}

/** The pig with what it holds, and the pieces that have fallen out of it in this round. */
export function BankScene({ view }: { view: CountHeadsView }): ReactElement {
  const { bank, landed, lastStep, next, settings, round, teams } = view;
  const most = teams ? MOST_SHOWN.inClass : MOST_SHOWN.alone;
  const hidden = Math.max(0, landed.length - most);
  const places = Math.min(tossesPerRound(settings), most);
  const across = places > (teams ? 8 : 12) ? 6 : 4;
  const isTipped = lastStep.type === "tossed" && next === "empty";
  return (
    <div className={styles.scene}>
      <figure className={styles.bank}>
        <div className={classes(styles.pig, lastStep.type === "shaken" && styles.shaking, isTipped && styles.tipped)}>
          {lastStep.type === "added" && (
            <div key={bank.length} className={styles.dropping}>
              <Money piece={lastStep.piece} />
            </div>
          )}
          <Pig pieces={bank} />
        </div>
        <figcaption>
          <b>
            {formatCount(bank.length)} of {countOf(settings.capacity, "piece")}
          </b>{" "}
          {formatAmount(sum(bank.map((piece) => piece.cents)))}
        </figcaption>
      </figure>
      <div className={styles.tray}>
        <ol
          className={styles.landed}
          style={variables({ "--across": across, "--down": Math.ceil(places / across) })}
          aria-label="Tossed in this round"
        >
          {range(hidden, landed.length - 1).map((toss) => (
            <li key={`${round} ${toss}`}>
              <div className={styles.tumbling}>
                <Money piece={landed[toss]} />
              </div>
              <span className="unseen">{pieceName(landed[toss])}: </span>
              <span className={classes(styles.side, landed[toss].heads && styles.heads)}>
                {landed[toss].heads ? "Heads" : "Tails"}
              </span>
            </li>
          ))}
        </ol>
        <p>
          {landed.length === 0 ? "The pieces will land here" : `${formatCount(landed.length)} tossed`}
          {hidden > 0 && `; these are the last ${most}`}
        </p>
      </div>
    </div>
  );
}
