import { shownCalls } from "@fairdraw/core/bingo/evening";
import { type DrawProof, type GameRecord, variantOfProof, verifyProof, verifyRecord } from "@fairdraw/core/records";
import { countOf, listInWords, quote } from "@fairdraw/core/words";
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef } from "react";
import { classes } from "@/browser/styling.ts";
import { Digits } from "@/ui/digits.tsx";
import { Hint, Panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Report } from "../bingo/report/report.tsx";
import { CallList } from "../bingo/room/call-list.tsx";
import styles from "./findings.module.css";
import { RaffleFindings } from "./raffle-findings.tsx";

const OUTCOMES = {
  sealed: { headline: "The calls match the seal", mark: "m7 12.5 3.5 3.5L17 9" },
  consistent: { headline: "Consistent, but not sealed", mark: "M7.5 9.5h9M7.5 14.5h9" },
  wrong: { headline: "This does not check out", mark: "m8.5 8.5 7 7m0-7-7 7" },
};

interface OutcomeProps {
  valid: boolean;
  sealed: boolean;
  isRaffle?: boolean;
  children: ReactNode;
}

function Outcome({ valid, sealed, isRaffle, children }: OutcomeProps): ReactElement {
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
        <path d={OUTCOMES[kind].mark} />
      </svg>
      <h2>{isRaffle && kind === "sealed" ? "The winners match the seal" : OUTCOMES[kind].headline}</h2>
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
  const variant = variantOfProof(proof);
  const { valid, summary } = verifyProof(proof);
  return (
    <>
      <Outcome valid={valid} sealed={seal !== null}>
        {summary}
      </Outcome>
      <Panel title={valid ? "Compare with what the room saw" : "What the link claims"}>
        <Facts
          facts={{
            Seal: seal && <Digits text={seal} isSeal />,
            "Lucky word": word ? <b>{word}</b> : "No word",
            Seed: <Digits text={seed} />,
            "Passed over": passedOver.length > 0 && `The ${listInWords(passedOver)} balls`,
            List: list && countOf(list.count, "item"),
          }}
        />
        {list && (
          <Hint>
            A seal covers the order of the items’ numbers, and not the list.{" "}
            {list.items
              ? "Check that these are the calls that the room had, and that the list had this many items."
              : "The link has no room for this list’s texts: the host’s saved file has them."}
          </Hint>
        )}
        {valid && <CallList calls={shownCalls({ calls, over: true }, variant)} variant={variant} />}
      </Panel>
    </>
  );
}

function factsOf(record: Exclude<GameRecord, { game: "bingo" | "raffle" }>): Record<string, ReactNode> {
  const seed = <Digits text={record.seed} />;
  if (record.game === "heads") {
    const { userHeads, computerHeads } = record.results;
    return { Seed: seed, Heads: `${userHeads} for the player, ${computerHeads} for the computer` };
  }
  const { hands, winners } = record.results;
  const lines = hands.map(({ cards, category }, place) => [
    `Hand ${place + 1}`,
    `${cards.join(" ")}, ${category.replaceAll("-", " ")}${winners.includes(place) ? ", wins" : ""}`,
  ]);
  return { Seed: seed, ...Object.fromEntries(lines) };
}

/** What replaying a saved file or a raffle's link shows. The seed of an open game stays out of sight. */
export function RecordFindings({ record, name }: { record: GameRecord; name?: string }): ReactElement {
  const result = useMemo(() => verifyRecord(record), [record]);
  return (
    <>
      <Outcome valid={result.valid} sealed={result.valid && result.sealed} isRaffle={record.game === "raffle"}>
        {name && `${quote(name)}: `}
        {result.valid ? result.summary : result.reason}
      </Outcome>
      {result.valid && result.evening?.game.seal && !result.evening.game.over && (
        <Notice tone="warning">
          A game in this file is still open, so keep the file private: its seed tells the coming calls.
        </Notice>
      )}
      {result.valid && result.raffles?.some(({ over }) => !over) && (
        <Notice tone="warning">
          A raffle in this file is still open, so keep the file private: its seed tells the coming tickets.
        </Notice>
      )}
      {result.valid && result.evening && <Report view={result.evening} notes={result.notes} />}
      {result.valid && result.raffles && (
        <RaffleFindings record={record} views={result.raffles} notes={result.evening ? [] : result.notes} />
      )}
      {result.valid && (record.game === "heads" || record.game === "poker") && (
        <Panel title={record.game === "heads" ? "A game of Count Heads" : "A poker deal"}>
          <Facts facts={factsOf(record)} />
        </Panel>
      )}
    </>
  );
}
