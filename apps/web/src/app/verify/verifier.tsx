"use client";

import {
  type DrawProof,
  type GameRecord,
  hasRaffle,
  parseProofLink,
  parseRaffleLink,
  readRecord,
} from "@fairdraw/core/records";
import { type ReactElement, useState } from "react";
import { useLink } from "@/browser/use-link.ts";
import { Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { Notice } from "@/ui/notice.tsx";
import { RecordChooser } from "../bingo/storage/record-chooser.tsx";
import { ProofFindings, RecordFindings } from "./findings.tsx";

type Subject = { proof: DrawProof } | { record: GameRecord; name?: string } | null;

function subjectOf(link: string): Subject {
  return hasRaffle(link) ? { record: parseRaffleLink(link) } : { proof: parseProofLink(link) };
}

function HowItWorks(): ReactElement {
  return (
    <Panel title="How a draw is proved">
      <ol>
        <li>Before the first call, the room is shown a seal: the fingerprint of a secret seed.</li>
        <li>Someone in the room may choose a lucky word. The seed and the word fix the order of the calls.</li>
        <li>After the game the seed is shown, and this page works the calls out again.</li>
      </ol>
      <p>A raffle’s seal also covers its entries and its prizes.</p>
      <Hint>
        Only a word that someone else chose, after the seal was shown, stops a host from trying seeds until one suits. A
        host who reads the seed can know the order ahead, but cannot change it.
      </Hint>
    </Panel>
  );
}

/** Takes a proof link, in the address or pasted, or a saved file of any game. */
export function Verifier(): ReactElement {
  const [subject, setSubject] = useState<Subject>(null);
  const link = useLink((fragment) => {
    setSubject(null);
    if (fragment !== "") setSubject(subjectOf(fragment));
  });

  function forget(): void {
    setSubject(null);
    link.forget();
  }

  function checkLink(pasted: string): void {
    forget();
    setSubject(subjectOf(pasted));
  }

  return (
    <WithSidebar>
      <Stack>
        {link.problem && <Notice tone="error">{link.problem}</Notice>}
        {subject && "proof" in subject && <ProofFindings proof={subject.proof} />}
        {subject && "record" in subject && <RecordFindings {...subject} />}
        <Panel title="What to check">
          <LineForm
            name="link"
            label="A proof link"
            hint="From the end of a bingo game or a raffle."
            verb="Check"
            onEnter={checkLink}
          />
          <RecordChooser
            label="Choose a saved file"
            onChoose={forget}
            onFile={(bytes, name) => setSubject({ record: readRecord(bytes), name })}
          />
          <Hint>A bingo evening, a raffle, a game of Count Heads or a poker deal, from this site or the terminal.</Hint>
        </Panel>
      </Stack>
      <HowItWorks />
    </WithSidebar>
  );
}
