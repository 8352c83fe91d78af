import { range } from "@fairdraw/core/base";
import {
  type EveningView,
  type ShownCall,
  type ShownVerdict,
  shownCalls,
  tellsOfSeals,
} from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { Flashboard } from "@/drawings/flashboard.tsx";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import { SealSheet } from "@/ui/sheet.tsx";
import { Logo, Sponsor } from "./branding.tsx";
import { CallTile } from "./call-tile.tsx";
import { CalledBoard } from "./called-board.tsx";
import { CheckedCard, Verdict } from "./checked-card.tsx";
import { Goal } from "./goal.tsx";
import { type Invitation, JoinBadge, JoinCode } from "./invitation.tsx";
import { Ending, Opening, useProofLink, whyNoScan } from "./proof.tsx";
import styles from "./room.module.css";
import { nameGame } from "./wording.ts";

interface RoomProps {
  view: EveningView;
  /** Whether the host has asked for a lucky word, which opens the seal in full, or in a care home for the seal at all. */
  asksWord?: boolean;
  /** Shown with its card, in place of the flashboard. */
  verdict?: ShownVerdict | null;
  /** How to join a live room. It is large until a game begins, and then a badge. */
  invitation?: Invitation | null;
  /** Under the ball, such as its nickname. */
  caption?: string;
  /** The host's part of the seal before the game, or of the proof after it. */
  children?: ReactNode;
}

/** Where the calls come from. */
function Source({ view: { game, settings } }: { view: EveningView }): ReactElement {
  const { say, pieces } = useWords();
  if (settings.cage) return <p>{say(variantOf(settings).showsText ? "drawn-by-hand" : "from-a-cage")}</p>;
  return (
    <p className={styles.badge}>
      {game.sealed
        ? sentence(pieces("seal-badge", { seal: <b>{game.seal?.slice(0, 8)}</b> }))
        : say("typed-seed-badge")}
      {" · "}
      {game.word ? sentence(pieces("word-badge", { word: <b>{game.word}</b> })) : say("no-word-badge")}
    </p>
  );
}

function Heading({ view, asksWord, invitation }: Pick<RoomProps, "view" | "asksWord" | "invitation">): ReactElement {
  const { game, settings } = view;
  const words = useWords();
  return (
    <div className={styles.heading}>
      <Logo branding={settings.branding} />
      <h2>
        <span>{nameGame(view, words)}</span>
        {game.page !== null && ` · ${words.say("page-number", { page: game.page })}`}
        {settings.title && (
          <>
            {" · "}
            <bdi>{settings.title}</bdi>
          </>
        )}
      </h2>
      {tellsOfSeals(view, asksWord) && <Source view={view} />}
      {invitation && <JoinBadge {...invitation} />}
    </div>
  );
}

function LastCalls({ view: { game, settings }, calls }: { view: EveningView; calls: ShownCall[] }): ReactElement {
  const variant = variantOf(settings);
  const { say } = useWords();
  const earlier = calls.slice(-6, -1).reverse();
  return (
    <div className={styles.last}>
      <ol aria-label={say("calls-before", { noun: variant.itemNoun })}>
        {range(0, variant.showsText || settings.careHome ? 2 : 4).map((place) => (
          <li key={place} aria-hidden={place >= earlier.length || undefined}>
            {variant.showsText ? (
              <CallTile call={earlier.at(place)} />
            ) : (
              <Ball number={earlier.at(place)?.item ?? null} variant={variant} />
            )}
          </li>
        ))}
      </ol>
      <p>{say("called-and-left", { called: game.calls.length, left: game.ballsLeft })}</p>
    </div>
  );
}

/** All that the room may see of a game. It fills its parent, on the caller's page and on the projector alike. */
export function Room({ view, asksWord, verdict, invitation, caption, children }: RoomProps): ReactElement {
  const { game, settings } = view;
  const { calls } = game;
  const variant = variantOf(settings);
  const words = useWords();
  const { say, tell } = words;
  const shown = shownCalls(game, variant, tell);
  const link = useProofLink(view);
  const proof = tellsOfSeals(view, asksWord) ? link : null;
  const canScan = proof !== null && !whyNoScan(proof);
  const isOpening = !game.over && !settings.cage && (!game.begun || game.can.word);
  const isSealing = isOpening && (asksWord || game.word !== "");
  const inviting = !game.begun && !game.over && !isSealing && !verdict ? invitation : null;
  const isCalling = !game.over && !verdict && !isOpening && !inviting;

  function inTheBallsPlace(): ReactElement {
    if (inviting?.link) return <JoinCode link={inviting.link} />;
    if (canScan) return <QrCode text={proof} label={say("proof-qr")} />;
    if (isSealing && game.sealed && game.seal) return <QrCode text={game.seal} label={say("seal-qr")} />;
    if (variant.showsText) return <CallTile key={calls.at(-1)} call={shown.at(-1)} className={styles.current} />;
    return <Ball key={calls.at(-1)} number={calls.at(-1) ?? null} variant={variant} rolling />;
  }

  function inTheBoardsPlace(): ReactElement {
    if (game.over)
      return (
        <Ending view={view} proof={proof}>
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
    if (isSealing)
      return (
        <SealSheet of="game" draw={game} words={words}>
          {children}
        </SealSheet>
      );
    if (isOpening || inviting)
      return (
        <Opening view={view} invitation={inviting}>
          {children}
        </Opening>
      );
    if (variant.showsText) return <CalledBoard calls={shown} />;
    return <Flashboard called={calls} variant={variant} />;
  }

  return (
    <div className={styles.holder}>
      <div className={classes(styles.room, variant.showsText && styles.texts, isCalling && styles.calling)}>
        <Heading view={view} asksWord={asksWord} invitation={inviting ? null : invitation} />
        <div className={styles.ball}>
          <div>{inTheBallsPlace()}</div>
          {caption && !game.over && <p lang="en">{caption}</p>}
        </div>
        <LastCalls view={view} calls={shown} />
        <div className={styles.board}>{inTheBoardsPlace()}</div>
        <Goal view={view} />
        <Sponsor branding={settings.branding} />
      </div>
    </div>
  );
}
