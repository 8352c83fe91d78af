import { cardLink, describePlayerCards, type PlayerCards } from "@fairdraw/core/card-link";
import { countOf } from "@fairdraw/core/input";
import { type ReactElement, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { GoOn } from "./go-on.tsx";
import styles from "./phones.module.css";
import type { WayProps } from "./props.ts";

/** Three by four fit both A4 and Letter. */
const CODES_PER_PAGE = 12;
/** A thousand codes take seconds to draw, so all but these wait for the printer. */
const CODES_ON_SCREEN = 6;

function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    window.addEventListener("beforeprint", () => flushSync(() => setIsPrinting(true)), stop);
    window.addEventListener("afterprint", () => setIsPrinting(false), stop);
    return () => stop.abort();
  }, []);
  return isPrinting;
}

function Slip({ site, player }: { site: string; player: PlayerCards }): ReactElement {
  const holding = describePlayerCards(player);
  return (
    <li>
      <b dir="auto">{player.title || "Bingo"}</b>
      <QrCode className={styles.small} text={cardLink(site, player)} label={`QR code for ${holding}`} />
      <span>Scan for {holding}</span>
    </li>
  );
}

/** Slips to print and cut apart, with one player's code on each. */
export function CodeSheet({ site, round, choices, change, errorFor }: WayProps): ReactElement {
  const isPrinting = useIsPrinting();
  const all = round?.handOuts ?? [];
  return (
    <>
      <Field
        label="Players"
        value={choices.players}
        onChange={(players) => change({ players })}
        inputMode="numeric"
        error={errorFor("players")}
        action={
          <Button tone="primary" disabled={round === null} onClick={() => window.print()}>
            Print the codes
          </Button>
        }
      />
      {round && (
        <>
          <Hint>
            {countOf(all.length, "code")} on {countOf(Math.ceil(all.length / CODES_PER_PAGE), "page")}, to cut apart.
            {all.length > CODES_ON_SCREEN && ` The first ${CODES_ON_SCREEN} are shown here.`}
          </Hint>
          <ul className={styles.sheet} aria-label="Sheet of codes">
            {(isPrinting ? all : all.slice(0, CODES_ON_SCREEN)).map(({ player }) => (
              <Slip key={player.cards} site={site} player={player} />
            ))}
          </ul>
          <GoOn round={round} onGoOn={(from) => change({ from })} />
        </>
      )}
    </>
  );
}
