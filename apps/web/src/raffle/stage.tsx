import { isOwnMachine } from "@fairdraw/core/base";
import { describeDrum, type RaffleView, type TicketData, ticketLabel } from "@fairdraw/core/raffle";
import { say } from "@fairdraw/core/words";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import { FittedText } from "@/drawings/face.tsx";
import { Ticket } from "@/drawings/ticket.tsx";
import { Digits } from "@/ui/digits.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { PrizeBoard } from "./prize-board.tsx";
import styles from "./stage.module.css";
import { tellWinner, useIsDrawing } from "./use-reveal.ts";

function Sealing({ view, children }: { view: RaffleView; children?: ReactNode }): ReactElement {
  return (
    <div className={styles.sheet}>
      <h3>{view.sealed ? "The raffle is sealed" : "The raffle follows a typed seed"}</h3>
      {view.sealed ? (
        <>
          <p>Take a photo of this seal. It shows afterwards that no ticket or prize was changed.</p>
          <p className={styles.large}>
            <Digits text={view.seal} isSeal />
          </p>
        </>
      ) : (
        <p>Whoever knows the seed knows the winners. That suits a rehearsal, and proves nothing.</p>
      )}
      {view.word ? (
        <p className={styles.large}>
          The lucky word is <b>{view.word}</b>
        </p>
      ) : (
        (children ?? <p>Anyone may now call out a lucky word, which changes the whole draw.</p>)
      )}
    </div>
  );
}

function DrawnTicket({ ticket }: { ticket: TicketData }): ReactElement {
  const { name, colour, printed } = ticket;
  return name === null ? (
    <Ticket colour={colour} small={colour ?? "Ticket"} large={printed ?? String(ticket.ticket)} />
  ) : (
    <Ticket colour={colour} small={ticketLabel(ticket)} large={name} />
  );
}

function Latest({
  view: { latest, prizes },
  isDrawing,
}: {
  view: RaffleView;
  isDrawing: boolean;
}): ReactElement | null {
  if (!latest) return null;
  return (
    <div className={styles.latest}>
      <h3>
        {prizes.length > 1 ? `Prize ${latest.prize} of ${prizes.length}` : "The prize"}
        {latest.isRedraw && ", drawn again"}
      </h3>
      <div className={styles.prize}>
        <FittedText text={prizes[latest.prize - 1].prize} />
      </div>
      <div key={`${latest.draws} ${isDrawing}`} className={classes(styles.ticket, isDrawing && styles.turning)}>
        {isDrawing ? <Ticket large="?" /> : <DrawnTicket ticket={latest.ticket} />}
      </div>
    </div>
  );
}

function Ending({ seed, proof }: { seed: string; proof?: string | null }): ReactElement {
  const canScan = proof && !isOwnMachine(proof);
  return (
    <div className={classes(styles.sheet, styles.ending)}>
      <h3>The raffle is over</h3>
      {canScan && <QrCode className={styles.code} text={proof} label="QR code that checks this raffle" />}
      <p>
        {canScan ? "Scan the code to check the draw." : "To check the draw, ask the host for its record."} Its seed was
        <Digits text={seed} />
      </p>
    </div>
  );
}

interface StageProps {
  view: RaffleView;
  /** Whether the latest ticket is still held back. */
  isDrawing: boolean;
  /** The link that checks the draw, if it has one. */
  proof?: string | null;
  /** Where the host types the lucky word. */
  children?: ReactNode;
}

/** A sealed raffle as the room sees it, and as a screen reader tells it. It fills its parent. */
export function Stage({ view, isDrawing, proof, children }: StageProps): ReactElement {
  const { title, sealed, seal, word, seed, latest } = view;

  function focus(): ReactElement {
    if (seed !== null) return <Ending seed={seed} proof={proof} />;
    return latest ? <Latest view={view} isDrawing={isDrawing} /> : <Sealing view={view}>{children}</Sealing>;
  }

  return (
    <div className={styles.holder}>
      <section className={classes(styles.stage, view.over && styles.over)} aria-label="The raffle">
        <header>
          <h2 dir="auto">{title || "Raffle"}</h2>
          <p className={styles.terms}>
            {say(describeDrum(view))} {sealed ? `Seal ${seal.slice(0, 8)}` : "Not sealed"}
            {word && ` · Word ${word}`}
          </p>
        </header>
        {focus()}
        <PrizeBoard view={view} isDrawing={isDrawing} />
        <p className="unseen" role="status">
          {view.over ? "The raffle is over." : isDrawing ? "Drawing…" : tellWinner(view)}
        </p>
      </section>
    </div>
  );
}

/** The stage of a screen that only follows: a projector's or a phone's. */
export function RoomsRaffle(
  props: Pick<StageProps, "view" | "proof"> & { onReveal?: (words: string) => void },
): ReactElement {
  const { view, proof, onReveal } = props;
  return <Stage view={view} proof={proof} isDrawing={useIsDrawing(view, onReveal)} />;
}
