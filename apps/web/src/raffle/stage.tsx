import { isOwnMachine } from "@fairdraw/core/base";
import { describeDrum, raffleTitle, type ShownRaffle, type TicketData, ticketFact } from "@fairdraw/core/raffle";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import { FittedText } from "@/drawings/face.tsx";
import { Ticket } from "@/drawings/ticket.tsx";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import type { Line } from "@/speech/use-speech.ts";
import { Digits } from "@/ui/digits.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { SealSheet, Sheet } from "@/ui/sheet.tsx";
import { PrizeBoard } from "./prize-board.tsx";
import styles from "./stage.module.css";
import { tellWinner, useIsDrawing } from "./use-reveal.ts";

interface StageProps {
  view: ShownRaffle;
  /** Whether the latest ticket is still held back. */
  isDrawing: boolean;
  /** The link that checks the draw, if it has one. */
  proof?: string | null;
  /** Where the host types the lucky word. */
  children?: ReactNode;
}

function DrawnTicket({ ticket }: { ticket: TicketData }): ReactElement {
  const { say, tell } = useWords();
  const { name, colour, printed } = ticket;
  return name === null ? (
    <Ticket colour={colour} small={colour ?? say("raffle-ticket-word")} large={printed ?? String(ticket.ticket)} />
  ) : (
    <Ticket colour={colour} small={tell(ticketFact({ ...ticket, name: null }))} large={name} />
  );
}

function Latest({ view: { latest, prizes }, isDrawing }: StageProps): ReactElement | null {
  const { say } = useWords();
  if (!latest) return null;
  const { prize, isRedraw, draws, ticket } = latest;
  return (
    <div className={styles.latest}>
      <h3>{say("raffle-prize-heading", { prize, prizes: prizes.length, isRedraw })}</h3>
      <div className={styles.prize}>
        <FittedText text={prizes[prize - 1].prize} />
      </div>
      <div key={`${draws} ${isDrawing}`} className={classes(styles.ticket, isDrawing && styles.turning)}>
        {isDrawing ? <Ticket large="?" /> : <DrawnTicket ticket={ticket} />}
      </div>
    </div>
  );
}

function HowToCheck({ seed, proof }: { seed: string; proof?: string | null }): ReactElement {
  const { say, pieces } = useWords();
  const canScan = proof && !isOwnMachine(proof);
  return (
    <>
      {canScan && <QrCode className={styles.code} text={proof} label={say("raffle-code-label")} />}
      <p className={styles.small}>
        {say(canScan ? "scan-to-check-draw" : "raffle-ask-for-record")}{" "}
        {sentence(pieces("its-seed-was", { seed: <Digits text={seed} /> }))}
      </p>
    </>
  );
}

/** A sealed raffle as the room sees it, and as a screen reader tells it, in the nearest language. It fills its parent. */
export function Stage({ view, isDrawing, proof, children }: StageProps): ReactElement {
  const words = useWords();
  const { say, tell } = words;
  const { sealed, seal, word, seed, latest, over, hidesSeal } = view;
  const source = [
    sealed ? say("seal-badge", { seal: seal.slice(0, 8) }) : say("typed-seed-badge"),
    ...(word ? [say("word-badge", { word })] : []),
  ];

  function focus(): ReactElement {
    if (seed !== null) {
      return (
        <Sheet heading={say("raffle-over-heading")} className={styles.centred}>
          {hidesSeal ? <p>{say("raffle-thanks")}</p> : <HowToCheck seed={seed} proof={proof} />}
        </Sheet>
      );
    }
    if (latest) return <Latest view={view} isDrawing={isDrawing} />;
    if (hidesSeal)
      return <Sheet heading={say("raffle-tickets-ready")} className={classes(styles.centred, styles.ready)} />;
    return (
      <SealSheet of="raffle" draw={view} words={words}>
        {children}
      </SealSheet>
    );
  }

  return (
    <div lang={words.language} className={classes(styles.holder, view.careHome && "care-home")}>
      <section className={classes(styles.stage, over && styles.over)} aria-label={say("scene-raffle")}>
        <header>
          <h2 dir="auto">{raffleTitle(view, tell)}</h2>
          <p className={styles.small}>
            {tell(describeDrum(view))} {!hidesSeal && source.join(" · ")}
          </p>
        </header>
        {focus()}
        <PrizeBoard view={view} isDrawing={isDrawing} />
        <p className="unseen" role="status">
          {over ? say("raffle-over-heading") : isDrawing ? say("raffle-drawing") : tellWinner(view, words)}
        </p>
      </section>
    </div>
  );
}

/** The stage of a screen that only follows: a projector's or a phone's. */
export function RoomsRaffle(
  props: Pick<StageProps, "view" | "proof"> & { onReveal?: (line: Line) => void },
): ReactElement {
  const { view, proof, onReveal } = props;
  return <Stage view={view} proof={proof} isDrawing={useIsDrawing(view, onReveal)} />;
}
