import { isOwnMachine, range } from "@fairdraw/core/base";
import type { EveningView, ShownVerdict } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { Flashboard } from "@/drawings/flashboard.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { CheckedCard, Verdict } from "./checked-card.tsx";
import { Goal } from "./goal.tsx";
import { Ending, Opening, Sealing, useProofLink } from "./proof.tsx";
import styles from "./room.module.css";
import { nameGame } from "./wording.ts";

interface RoomProps {
  view: EveningView;
  /** Whether the host has asked for a lucky word, which opens the seal in full. */
  asksWord?: boolean;
  /** Shown with its card, in place of the flashboard. */
  verdict?: ShownVerdict | null;
  /** Under the ball, such as its nickname. */
  caption?: string;
  /** The host's part of the seal before the game, or of the proof after it. */
  children?: ReactNode;
}

function Heading({ view }: { view: EveningView }): ReactElement {
  const { game, settings } = view;
  return (
    <div className={styles.heading}>
      <h2>
        <span>{nameGame(view)}</span>
        {game.page !== null && ` · Page ${game.page}`}
        {settings.title && ` · ${settings.title}`}
      </h2>
      {game.seal === null ? (
        <p>Balls from a real cage</p>
      ) : (
        <p className={styles.badge}>
          {game.sealed ? (
            <>
              Seal <b>{game.seal.slice(0, 8)}</b>
            </>
          ) : (
            "Typed seed"
          )}
          {" · "}
          {game.word ? (
            <>
              Word <b>{game.word}</b>
            </>
          ) : (
            "No word"
          )}
        </p>
      )}
    </div>
  );
}

function LastCalls({ view: { game, settings } }: { view: EveningView }): ReactElement {
  const earlier = game.calls.slice(-6, -1).reverse();
  return (
    <div className={styles.last}>
      <ol aria-label="The five balls before, latest first">
        {range(0, 4).map((place) => (
          <li key={place} aria-hidden={place >= earlier.length || undefined}>
            <Ball number={earlier[place] ?? null} variant={variantOf(settings)} />
          </li>
        ))}
      </ol>
      <p>
        {game.calls.length} called, {game.ballsLeft} left
      </p>
    </div>
  );
}

/** All that the room may see of a game. It fills its parent, on the caller's page and on the projector alike. */
export function Room({ view, asksWord, verdict, caption, children }: RoomProps): ReactElement {
  const { game, settings } = view;
  const { calls } = game;
  const variant = variantOf(settings);
  const proof = useProofLink(view);
  const canScan = proof !== null && !isOwnMachine(proof);
  const isOpening = !game.over && game.seal !== null && (!game.begun || game.can.word);
  const seal = isOpening && (asksWord || game.word) ? game.seal : null;

  function inTheBallsPlace(): ReactElement {
    if (canScan) return <QrCode text={proof} label="QR code of the link that checks this draw" />;
    if (seal && game.sealed) return <QrCode text={seal} label="QR code of the seal" />;
    return <Ball key={calls.at(-1)} number={calls.at(-1) ?? null} variant={variant} rolling />;
  }

  function inTheBoardsPlace(): ReactElement {
    if (game.over)
      return (
        <Ending view={view} canScan={canScan}>
          {children}
        </Ending>
      );
    if (verdict) {
      const { check } = verdict;
      const isWide = check.type !== "card" || variant.grid.columns > variant.grid.rows;
      return (
        <div className={classes(styles.check, isWide && styles.wide)}>
          <CheckedCard check={check} calls={calls} variant={variant} />
          <Verdict verdict={verdict} />
        </div>
      );
    }
    if (seal) return <Sealing game={game}>{children}</Sealing>;
    if (isOpening) return <Opening view={view}>{children}</Opening>;
    return <Flashboard called={calls} variant={variant} />;
  }

  return (
    <div className={styles.holder}>
      <div className={styles.room}>
        <Heading view={view} />
        <div className={styles.ball}>
          <div>{inTheBallsPlace()}</div>
          {caption && !game.over && <p>{caption}</p>}
        </div>
        <LastCalls view={view} />
        <div className={styles.board}>{inTheBoardsPlace()}</div>
        <Goal view={view} />
      </div>
    </div>
  );
}
