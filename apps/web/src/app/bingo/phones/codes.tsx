import { attempt } from "@fairdraw/core/base";
import type { HandOut } from "@fairdraw/core/bingo/evening";
import { cardLink, describePlayerCards, handOutMessage, type PlayerCards, phonesIn } from "@fairdraw/core/bingo/phones";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import { fitsCode } from "@/browser/draw-code.ts";
import { classes } from "@/browser/styling.ts";
import { useJob } from "@/browser/use-job.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { InLanguage, useLanguage, useWords } from "@/language/words.tsx";
import { Button } from "@/ui/button.tsx";
import { CopyField, CopyMessage } from "@/ui/copy-field.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Felt, Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { useEvening } from "../evening/use-evening.ts";
import type { DrawnCodes } from "./codes.worker.ts";
import styles from "./phones.module.css";

/** Three by four fit both A4 and Letter, or two by three of a care home's. */
const CODES_PER_PAGE = { usual: 12, large: 6 };
/** A thousand codes take seconds to draw, so all but these wait until the sheet is printed. */
const CODES_ON_SCREEN = 6;

/** A link longer than this makes a code that is hard to scan at the usual size. */
const LONGEST_COARSE = 900;

/** The longest of some players' links; `null` if one has too much text to be made. */
function longestLink(site: string, players: readonly PlayerCards[]): string | null {
  const links = attempt(() => players.map((player) => cardLink(site, player)));
  return links.ok ? links.value.reduce((longest, link) => (link.length > longest.length ? link : longest), "") : null;
}

/** Every player's link in one message, or why there can be none. */
export function AllLinks({ site, handOuts }: { site: string; handOuts: readonly HandOut[] }): ReactElement | null {
  const { stock } = useEvening();
  const words = useLanguage(stock.language);
  if (!words) return null;
  const message = attempt(() => handOutMessage(site, stock, handOuts, words.tell));
  return message.ok ? <CopyMessage message={message.value} /> : <Notice tone="error">{message.error.message}</Notice>;
}

function Slip({ site, player, codes }: { site: string; player: PlayerCards; codes: DrawnCodes | null }): ReactElement {
  const link = cardLink(site, player);
  const { language, say, tell } = useWords();
  const holding = describePlayerCards(player, tell);
  return (
    <li lang={language}>
      <b dir="auto">{player.title || "Bingo"}</b>
      <QrCode className={styles.small} text={link} drawn={codes?.get(link)} label={say("slip-code", { holding })} />
      <span>{say("slip-scan", { hasCode: true, holding })}</span>
    </li>
  );
}

/** Slips to print and cut apart, with one player's code on each. */
export function CodeSheet({ site, handOut }: { site: string; handOut: HandOut }): ReactElement {
  const [isPrinting, setIsPrinting] = useState(false);
  useWindowEvent("beforeprint", () => flushSync(() => setIsPrinting(true)));
  useWindowEvent("afterprint", () => setIsPrinting(false));
  const job = useJob<string[], DrawnCodes>(() => new Worker(new URL("./codes.worker.ts", import.meta.url)));
  const { stock } = useEvening();
  const all = phonesIn(stock, handOut);
  const pages = Math.ceil(all.length / CODES_PER_PAGE[stock.careHome ? "large" : "usual"]);

  // Each player's link holds other texts, and the first few are enough to warn by.
  const [isRefused, setIsRefused] = useState(false);
  const longest = longestLink(site, all.slice(0, CODES_ON_SCREEN));

  function print(): void {
    const links = attempt(() => all.map((player) => cardLink(site, player)));
    if (links.ok && links.value.every(fitsCode)) job.start(links.value, () => window.print());
    else setIsRefused(true);
  }

  if (isRefused || longest === null || !fitsCode(longest)) {
    return (
      <>
        <Notice tone="warning">
          These cards have too much text for QR codes. Send the links, or take the cards back and give each player
          fewer.
        </Notice>
        <AllLinks site={site} handOuts={[handOut]} />
      </>
    );
  }

  return (
    <>
      <Row>
        <Button disabled={job.progress !== null} onClick={print}>
          Print the codes
        </Button>
        <Hint>
          {countOf(all.length, "code")} on {countOf(pages, "page")}, to cut apart.
          {all.length > CODES_ON_SCREEN && ` The first ${CODES_ON_SCREEN} are shown here.`}
        </Hint>
      </Row>
      {longest.length > LONGEST_COARSE && (
        <Notice tone="warning">
          These codes are fine-grained, as they hold the cards’ texts. Print one page and try it first.
        </Notice>
      )}
      <JobStatus job={job} label="Drawing the codes" />
      <ul className={classes(styles.sheet, stock.careHome && "care-home")} aria-label="Sheet of codes">
        <InLanguage language={stock.language}>
          {(isPrinting ? all : all.slice(0, CODES_ON_SCREEN)).map((player) => (
            <Slip key={player.cards} site={site} player={player} codes={job.result} />
          ))}
        </InLanguage>
      </ul>
    </>
  );
}

/** One player's code to scan and link to copy. */
export function PlayerCode({
  site,
  handOut,
}: {
  site: string;
  handOut: HandOut & { to: "phone" };
}): ReactElement | null {
  const [player] = phonesIn(useEvening().stock, handOut);
  const [made, words] = [attempt(() => cardLink(site, player)), useLanguage(player.language)];
  if (!words) return null;
  if (!made.ok) return <Notice tone="error">{made.error.message}</Notice>;
  const link = made.value;
  const [{ name }, hasCode, holding] = [handOut, fitsCode(link), describePlayerCards(player, words.tell)];
  return (
    <>
      <Felt centred lang={words.language} className={classes(player.careHome && "care-home")}>
        <p className={styles.holding} aria-live="polite">
          {name
            ? words.say("slip-scan-by-name", { name, hasCode, holding })
            : words.say("slip-scan", { hasCode, holding })}
        </p>
        <QrCode
          className={link.length > LONGEST_COARSE ? styles.huge : styles.large}
          text={link}
          label={words.say("slip-code", { holding })}
        />
      </Felt>
      <CopyField label="Link for this player" text={link} />
    </>
  );
}
