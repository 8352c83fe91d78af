import { isOwnMachine, sum } from "@fairdraw/core/base";
import type { EveningView, GameView, StageView } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { drawProof, proofLink } from "@fairdraw/core/records";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement, ReactNode } from "react";
import { showPrize } from "@/browser/amounts.ts";
import { fitsCode } from "@/browser/draw-code.ts";
import { usePublicAddress } from "@/browser/public-address.ts";
import { variables } from "@/browser/styling.ts";
import { Digits } from "@/ui/digits.tsx";
import { type Invitation, JoinWords } from "./invitation.tsx";
import styles from "./proof.module.css";
import { listWinners, shrinkToFit } from "./wording.ts";

/** The link that checks the current game's draw; `null` until it is over, and for a real cage. */
export function useProofLink({ game, settings }: EveningView): string | null {
  const proof = drawProof(game, settings);
  const site = usePublicAddress();
  return proof && site && proofLink(site, proof);
}

/** Why phones cannot scan a proof's link; `null` if they can. */
export function whyNoScan(link: string): string | null {
  if (isOwnMachine(link)) return "Phones cannot reach this site";
  return fitsCode(link) ? null : "This game is too long for a QR code";
}

/** At full size the sheet has room for this many lines of this many letters. */
const [LINES, LETTERS] = [5, 36];

/** A live room's address and code take the place of this many. */
const INVITING_LINES = 2;

interface StagesProps {
  game: GameView;
  describe: (stage: StageView) => string;
  room?: number;
}

/** A line for each stage, in type that is small enough for all of it to be seen. */
function Stages({ game, describe, room = LINES }: StagesProps): ReactElement {
  const lines = game.stages.map((stage, place) => ({ place, title: stage.pattern.title, text: describe(stage) }));
  const letters = sum(lines.map(({ title, text }) => title.length + text.length + LETTERS / 2));
  const scale = Math.min(room / lines.length, shrinkToFit(letters, room * LETTERS));
  return (
    <ul className={styles.stages} style={variables({ "--scale": scale })}>
      {lines.map(({ place, title, text }) => (
        <li key={place}>
          {title}
          {text && ": "}
          <b>{text}</b>
        </li>
      ))}
    </ul>
  );
}

interface OpeningProps {
  view: EveningView;
  invitation?: Invitation | null;
  children?: ReactNode;
}

/** What the room is shown before the first ball: what it will play for, and how to join. */
export function Opening({ view, invitation, children }: OpeningProps): ReactElement {
  const { game, settings } = view;
  return (
    <section className={styles.sheet} aria-label="The game">
      <h3>Eyes down for game {game.number}</h3>
      <Stages
        game={game}
        describe={({ prize }) => showPrize(prize, settings.currency)}
        room={invitation ? LINES - INVITING_LINES : LINES}
      />
      {invitation && <JoinWords {...invitation} />}
      {children}
    </section>
  );
}

/** The seal in full, from when the room is asked for a lucky word until the first ball. */
export function Sealing({ game, children }: { game: GameView; children?: ReactNode }): ReactElement {
  return (
    <section className={styles.sheet} aria-label="The seal">
      <h3>{game.sealed ? "The draw is sealed" : "The draw follows a typed seed"}</h3>
      {game.sealed && game.seal ? (
        <>
          <p>Take a photo of this seal. After the game, it lets anyone check the order of the calls.</p>
          <p className={styles.large}>
            <Digits text={game.seal} isSeal />
          </p>
        </>
      ) : (
        <p>Whoever knows the seed knows the order. That suits a replay or a lesson, and proves nothing.</p>
      )}
      {game.word ? (
        <p className={styles.word}>
          The lucky word is <b>{game.word}</b>
        </p>
      ) : (
        (children ?? <p>Anyone may now call out a lucky word, which changes the whole order.</p>)
      )}
    </section>
  );
}

interface EndingProps {
  view: EveningView;
  /** The link that checks the draw, if it has one. */
  proof: string | null;
  children?: ReactNode;
}

/** What the room is shown after the game: the winners and the seed. */
export function Ending({ view, proof, children }: EndingProps): ReactElement {
  const { game, settings } = view;
  const obstacle = proof && whyNoScan(proof);
  return (
    <section className={styles.sheet} aria-label="The result">
      <h3>
        Game {game.number} is over, after {countOf(game.calls.length, variantOf(settings).itemNoun)}
      </h3>
      <Stages game={game} describe={(stage) => listWinners(stage, settings) || "no winner"} />
      {game.seed !== null && proof !== null && (
        <p className={styles.seed}>
          {obstacle
            ? `${obstacle}: to check the draw, ask the host for the record’s file.`
            : "Scan the code to check the draw."}{" "}
          Its seed was
          <Digits text={game.seed} />
        </p>
      )}
      {children}
    </section>
  );
}
