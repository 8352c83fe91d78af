import { isOwnMachine, sum } from "@fairdraw/core/base";
import type { EveningView, GameView, StageView } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatPrize } from "@fairdraw/core/money";
import { drawProof, proofLink } from "@fairdraw/core/records";
import type { ReactElement, ReactNode } from "react";
import { fitsCode } from "@/browser/draw-code.ts";
import { usePublicAddress } from "@/browser/public-address.ts";
import { variables } from "@/browser/styling.ts";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { Digits } from "@/ui/digits.tsx";
import { Sheet } from "@/ui/sheet.tsx";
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
export function whyNoScan(link: string): "unreachable" | "too-long" | null {
  if (isOwnMachine(link)) return "unreachable";
  return fitsCode(link) ? null : "too-long";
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
  const { pieces, titleOf } = useWords();
  const lines = game.stages.map((stage, place) => ({ place, title: titleOf(stage.pattern), text: describe(stage) }));
  const letters = sum(lines.map(({ title, text }) => title.length + text.length + LETTERS / 2));
  const scale = Math.min(room / lines.length, shrinkToFit(letters, room * LETTERS));
  return (
    <ul className={styles.stages} style={variables({ "--scale": scale })}>
      {lines.map(({ place, title, text }) => (
        <li key={place}>{text ? sentence(pieces("label-and-text", { label: title, text: <b>{text}</b> })) : title}</li>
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
  const { say, tell, locale } = useWords();
  return (
    <Sheet aria-label={say("the-game")} heading={say("eyes-down-for", { game: game.number })}>
      <Stages
        game={game}
        describe={({ prize }) => formatPrize(prize, settings.currency, locale, tell)}
        room={invitation ? LINES - INVITING_LINES : LINES}
      />
      {invitation && <JoinWords {...invitation} />}
      {children}
    </Sheet>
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
  const words = useWords();
  const { say, pieces } = words;
  const calls = say("count-of-items", { noun: variantOf(settings).itemNoun, count: game.calls.length });
  return (
    <Sheet aria-label={say("the-result")} heading={say("game-over-after", { game: game.number, calls })}>
      <Stages game={game} describe={(stage) => listWinners(stage, settings, words) || say("no-winner")} />
      {game.seed !== null && proof !== null && (
        <p className={styles.seed}>
          {obstacle ? say("ask-for-the-record", { obstacle }) : say("scan-to-check-draw")}{" "}
          {sentence(pieces("its-seed-was", { seed: <Digits text={game.seed} /> }))}
        </p>
      )}
      {children}
    </Sheet>
  );
}
