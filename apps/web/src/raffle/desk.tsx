import { describeTicket, type RaffleHost, type RaffleView, type ShownRaffle } from "@fairdraw/core/raffle";
import { say } from "@fairdraw/core/words";
import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefObject,
  useLayoutEffect,
  useState,
} from "react";
import { classes } from "@/browser/styling.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { InTheRoom } from "@/language/in-the-room.tsx";
import type { Line } from "@/speech/use-speech.ts";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog, Dialog } from "@/ui/dialog.tsx";
import { Row } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { Notice } from "@/ui/notice.tsx";
import styles from "./desk.module.css";
import { PrizeName } from "./prize-name.tsx";
import { Stage } from "./stage.tsx";
import { useRaffle } from "./use-raffle.ts";
import { tellWinner, useIsDrawing } from "./use-reveal.ts";

/** Whatever the main button does at the time, a second press must not do the next thing. */
const MAIN = "main";

function WinnerList({ view, onRedraw }: { view: RaffleView; onRedraw: (prize: number) => void }): ReactElement {
  const drawn = view.prizes.flatMap(({ prize, winner }, place) => (winner ? { prize, winner, number: place + 1 } : []));
  return (
    <ol className={styles.winners}>
      {drawn.map(({ prize, winner, number }) => (
        <li key={number}>
          <p>
            <PrizeName number={number} prize={prize} />: <b dir="auto">{describeTicket(winner)}</b>
          </p>
          <Button aria-label={`Draw again for prize ${number}`} onClick={() => onRedraw(number)}>
            Draw again
          </Button>
        </li>
      ))}
    </ol>
  );
}

interface DeskProps {
  host: RaffleHost;
  view: ShownRaffle;
  proof: string | null;
  /** Gets the main button. */
  main: RefObject<HTMLElement | null>;
  /** Whether each winner is spoken without being asked for. */
  speaks: boolean;
  speak: (line: Line) => void;
  /** What the main button does once the raffle is over. */
  onward: { children: string; onClick: () => void };
  /** Dyes the table. */
  style?: CSSProperties;
  /** More buttons. */
  children?: ReactNode;
}

/** A sealed raffle's stage, with the host's controls under it. It shows nothing secret, so it can be the room's too. */
export function Desk({ host, view, proof, main, speaks, speak, onward, style, children }: DeskProps): ReactElement {
  const { typedWord, question, refusal } = useRaffle(host);
  const { press, dispatch } = host;
  const { can, prizes, latest, over, word } = view;
  const isDrawing = useIsDrawing(view, (line) => speaks && speak(line));
  const [isListOpen, setIsListOpen] = useState(false);
  const next = prizes.findIndex(({ winner }) => !winner) + 1;

  const moment = question === null && !isListOpen ? `${word} ${over}` : null;
  useLayoutEffect(() => {
    if (moment !== null) main.current?.focus({ preventScroll: true });
  }, [moment, main]);

  // A held Enter would go on from the seal or the word to the first ticket.
  useWindowEvent("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  const draw = {
    children: prizes.length > 1 ? `Draw prize ${next}` : "Draw the winner",
    onClick: () => press({ type: "draw" }, MAIN),
  };
  const end = { children: "End the raffle", onClick: () => press({ type: "end" }, MAIN) };

  function redraw(prize?: number): void {
    setIsListOpen(false);
    press({ type: "redraw", prize });
  }

  function sayAgain(): void {
    speak((words) => tellWinner(view, words));
    main.current?.focus({ preventScroll: true });
  }

  return (
    <div className={classes("screen-only", styles.desk)}>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <InTheRoom room={view} className={classes("on-felt", styles.table)} style={style}>
        <Stage view={view} isDrawing={isDrawing} proof={proof}>
          <div lang="en" className={styles.word}>
            <LineForm
              name="word"
              label="A lucky word from the room (optional)"
              verb="Use this word"
              autoCapitalize="none"
              initial={typedWord}
              onChange={(text) => press({ type: "type-word", text })}
              onEnter={(word) => dispatch({ type: "word", word })}
            />
          </div>
        </Stage>
      </InTheRoom>
      <Row className={styles.controls}>
        <Button
          ref={main as Ref<HTMLButtonElement>}
          className={styles.main}
          tone="primary"
          large
          disabled={isDrawing}
          {...(over ? onward : can.draw ? draw : end)}
        />
        {can.redraw && (
          <Button disabled={isDrawing} onClick={() => redraw()}>
            Absent: draw again
          </Button>
        )}
        {can.redraw && prizes[1]?.winner && (
          <Button disabled={isDrawing} onClick={() => setIsListOpen(true)}>
            Earlier prizes
          </Button>
        )}
        {latest && !over && (
          <Button disabled={isDrawing} onClick={sayAgain}>
            Say it again
          </Button>
        )}
        {can.word && <Button onClick={() => press({ type: "set-up" })}>Change the entries or prizes</Button>}
        {children}
        {can.draw && !can.word && (
          <Button tone="danger" disabled={isDrawing} onClick={end.onClick}>
            End early
          </Button>
        )}
      </Row>
      <Dialog open={isListOpen} title="Whose winner is absent?" onClose={() => setIsListOpen(false)}>
        <WinnerList view={view} onRedraw={redraw} />
        <Button onClick={() => setIsListOpen(false)}>Close</Button>
      </Dialog>
      <ConfirmDialog
        open={question !== null}
        title={question ? say(question.title) : ""}
        confirmLabel={question ? say(question.yes) : ""}
        onConfirm={() => press({ type: "answer", yes: true })}
        onCancel={() => press({ type: "answer", yes: false })}
      >
        {question?.effects.map(say).join(" ")}
      </ConfirmDialog>
    </div>
  );
}
