import { attempt } from "@fairdraw/core/base";
import { shownCalls } from "@fairdraw/core/bingo/evening";
import {
  type DrawProof,
  type Examination,
  examineProof,
  examineRecord,
  type GameRecord,
  type HeadsRecord,
  type PokerRecord,
  variantOfProof,
} from "@fairdraw/core/records";
import type { RoomWords } from "@fairdraw/core/room-words";
import { quote } from "@fairdraw/core/words";
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef } from "react";
import { classes } from "@/browser/styling.ts";
import { Fault } from "@/language/refusals.tsx";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
import { Digits } from "@/ui/digits.tsx";
import { Hint, Panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Report } from "../bingo/report/report.tsx";
import { CallList } from "../bingo/room/call-list.tsx";
import styles from "./findings.module.css";
import { RaffleFindings } from "./raffle-findings.tsx";

const MARKS = { sealed: "m7 12.5 3.5 3.5L17 9", consistent: "M7.5 9.5h9M7.5 14.5h9", wrong: "m8.5 8.5 7 7m0-7-7 7" };

interface OutcomeProps {
  valid: boolean;
  sealed: boolean;
  isRaffle?: boolean;
  children: ReactNode;
}

function Outcome({ valid, sealed, isRaffle = false, children }: OutcomeProps): ReactElement {
  const { say } = useWords();
  const kind = valid ? (sealed ? "sealed" : "consistent") : "wrong";
  const box = useRef<HTMLDivElement>(null);
  // On a phone the controls are below it.
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={box} className={classes(styles.outcome, styles[kind])} role="alert">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="12" />
        <path d={MARKS[kind]} />
      </svg>
      <h2>{kind === "sealed" ? say("verify-sealed", { isRaffle }) : say(`verify-${kind}`)}</h2>
      <p>{children}</p>
    </div>
  );
}

function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** What recomputing one game's draw shows. */
export function ProofFindings({ proof }: { proof: DrawProof }): ReactElement {
  const { seal, seed, word, passedOver, calls, list } = proof;
  const words = useWords();
  const { say, tell } = words;
  const variant = variantOfProof(proof);
  const { valid, summary } = examineProof(proof);
  return (
    <>
      <Outcome valid={valid} sealed={seal !== null}>
        {tell(summary)}
      </Outcome>
      <Panel title={say(valid ? "verify-compare" : "verify-claimed")}>
        <Facts
          facts={{
            [say("certificate-seal")]: seal && <Digits text={seal} isSeal />,
            [say("certificate-word")]: word ? <b>{word}</b> : say("no-word-badge"),
            [say("certificate-seed")]: <Digits text={seed} />,
            [say("verify-passed-over")]:
              passedOver.length > 0 && say("verify-balls-under", { letters: words.list(passedOver) }),
            [say("verify-list")]: list && say("verify-items", { count: list.count }),
          }}
        />
        {list && <Hint>{say("verify-list-hint", { hasTexts: list.items !== undefined })}</Hint>}
        {valid && <CallList calls={shownCalls({ calls, over: true }, variant, tell)} variant={variant} />}
      </Panel>
    </>
  );
}

function factsOf(record: HeadsRecord | PokerRecord, { say }: RoomWords): Record<string, ReactNode> {
  const seed = { [say("certificate-seed")]: <Digits text={record.seed} /> };
  if (record.game === "heads") {
    const { userHeads: player, computerHeads: computer } = record.results;
    return { ...seed, [say("verify-heads")]: say("verify-heads-counts", { player, computer }) };
  }
  const { hands, winners } = record.results;
  const lines = hands.map(({ cards, category }, place) => [
    say("verify-hand", { hand: place + 1 }),
    say("verify-hand-is", {
      cards: cards.join(" "),
      category: category.replaceAll("-", "_"),
      wins: winners.includes(place),
    }),
  ]);
  return { ...seed, ...Object.fromEntries(lines) };
}

function Replayed({ record, found }: { record: GameRecord; found: Examination }): ReactElement {
  const words = useWords();
  const { evening, raffles } = found;
  const notes = found.notes?.map(words.tell);
  return (
    <>
      {evening?.game.seal && !evening.game.over && <Notice tone="warning">{words.say("verify-game-open")}</Notice>}
      {raffles?.some(({ over }) => !over) && <Notice tone="warning">{words.say("verify-raffle-open")}</Notice>}
      {evening && <Report view={evening} notes={notes} showsSeals />}
      {raffles && <RaffleFindings record={record} views={raffles} notes={evening ? [] : notes} />}
      {(record.game === "heads" || record.game === "poker") && (
        <Panel title={words.say(record.game === "heads" ? "verify-heads-game" : "verify-poker-deal")}>
          <Facts facts={factsOf(record, words)} />
        </Panel>
      )}
    </>
  );
}

/** What replaying a saved file or a raffle's link shows. The seed of an open game stays out of sight. */
export function RecordFindings({ record, name }: { record: GameRecord; name?: string }): ReactElement {
  const { tell, pieces } = useWords();
  const result = useMemo(() => attempt(() => examineRecord(record)), [record]);
  const text = result.ok ? tell(result.value.summary) : <Fault error={result.error} under="verify-fault" />;
  return (
    <>
      <Outcome valid={result.ok} sealed={result.ok && result.value.sealed} isRaffle={record.game === "raffle"}>
        {name ? sentence(pieces("label-and-text", { label: quote(name), text })) : text}
      </Outcome>
      {result.ok && <Replayed record={record} found={result.value} />}
    </>
  );
}
