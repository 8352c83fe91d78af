import type { HandOut } from "@fairdraw/core/bingo/evening";
import { cardLink, describePlayerCards, type PlayerCards, phonesIn } from "@fairdraw/core/bingo/phones";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import { useJob } from "@/browser/use-job.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { Button } from "@/ui/button.tsx";
import { CopyField } from "@/ui/copy-field.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Felt, Hint, Row } from "@/ui/layout.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { useEvening } from "../evening/use-evening.ts";
import type { DrawnCodes } from "./codes.worker.ts";
import styles from "./phones.module.css";

/** Three by four fit both A4 and Letter. */
const CODES_PER_PAGE = 12;
/** A thousand codes take seconds to draw, so all but these wait until the sheet is printed. */
const CODES_ON_SCREEN = 6;

function Slip({ site, player, codes }: { site: string; player: PlayerCards; codes: DrawnCodes | null }): ReactElement {
  const link = cardLink(site, player);
  const holding = describePlayerCards(player);
  return (
    <li>
      <b dir="auto">{player.title || "Bingo"}</b>
      <QrCode className={styles.small} text={link} drawn={codes?.get(link)} label={`QR code for ${holding}`} />
      <span>Scan for {holding}</span>
    </li>
  );
}

/** Slips to print and cut apart, with one player's code on each. */
export function CodeSheet({ site, handOut }: { site: string; handOut: HandOut }): ReactElement {
  const [isPrinting, setIsPrinting] = useState(false);
  useWindowEvent("beforeprint", () => flushSync(() => setIsPrinting(true)));
  useWindowEvent("afterprint", () => setIsPrinting(false));
  const job = useJob<string[], DrawnCodes>(() => new Worker(new URL("./codes.worker.ts", import.meta.url)));
  const all = phonesIn(useEvening().stock, handOut);

  function print(): void {
    job.start(
      all.map((player) => cardLink(site, player)),
      () => window.print(),
    );
  }

  return (
    <>
      <Row>
        <Button disabled={job.progress !== null} onClick={print}>
          Print the codes
        </Button>
        <Hint>
          {countOf(all.length, "code")} on {countOf(Math.ceil(all.length / CODES_PER_PAGE), "page")}, to cut apart.
          {all.length > CODES_ON_SCREEN && ` The first ${CODES_ON_SCREEN} are shown here.`}
        </Hint>
      </Row>
      <JobStatus job={job} label="Drawing the codes" />
      <ul className={styles.sheet} aria-label="Sheet of codes">
        {(isPrinting ? all : all.slice(0, CODES_ON_SCREEN)).map((player) => (
          <Slip key={player.cards} site={site} player={player} codes={job.result} />
        ))}
      </ul>
    </>
  );
}

/** One player's code to scan and link to copy. */
export function PlayerCode({ site, handOut }: { site: string; handOut: HandOut & { to: "phone" } }): ReactElement {
  const [player] = phonesIn(useEvening().stock, handOut);
  const [link, holding] = [cardLink(site, player), describePlayerCards(player)];
  return (
    <>
      <Felt centred>
        <p className={styles.holding} aria-live="polite">
          {handOut.name ? `${handOut.name}: scan` : "Scan"} for {holding}
        </p>
        <QrCode className={styles.large} text={link} label={`QR code for ${holding}`} />
      </Felt>
      <CopyField label="Link for this player" text={link} />
    </>
  );
}
