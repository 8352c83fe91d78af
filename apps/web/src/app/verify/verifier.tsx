"use client";

import { attempt } from "@fairdraw/core/base";
import { type DrawProof, type GameRecord, parseProofLink, readRecord } from "@fairdraw/core/records";
import { type ReactElement, useEffect, useState } from "react";
import { Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { MoveField } from "../bingo/caller/move-field.tsx";
import { RecordChooser } from "../bingo/storage/record-chooser.tsx";
import { ProofFindings, RecordFindings } from "./findings.tsx";

type Subject = { proof: DrawProof } | { record: GameRecord; name: string } | { problem: string } | null;

function subjectOfAddress(): Subject {
  const { hash } = window.location;
  if (hash === "") return null;
  const proof = attempt(() => parseProofLink(hash));
  return proof.ok ? { proof: proof.value } : { problem: proof.error.message };
}

function HowItWorks(): ReactElement {
  return (
    <Panel title="How a draw is proved">
      <ol>
        <li>Before the first ball, the room is shown a seal: the fingerprint of a secret seed.</li>
        <li>Someone in the room may choose a lucky word. The seed and the word fix the order of the balls.</li>
        <li>After the game the seed is shown, and this page works the calls out again.</li>
      </ol>
      <Hint>
        Only a word that someone else chose, after the seal was shown, stops a host from trying seeds until one suits. A
        host who reads the seed can know the order ahead, but cannot change it.
      </Hint>
    </Panel>
  );
}

/** Takes a proof link, in the address or pasted, or a saved file of any of the three games. */
export function Verifier(): ReactElement {
  const [subject, setSubject] = useState<Subject>(null);

  useEffect(() => {
    const follow = (): void => {
      if (!document.getElementById(window.location.hash.slice(1))) setSubject(subjectOfAddress());
    };
    follow();
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);

  function forget(): void {
    setSubject(null);
    window.history.replaceState(null, "", window.location.pathname);
  }

  function checkLink(link: string): void {
    forget();
    setSubject({ proof: parseProofLink(link) });
  }

  return (
    <WithSidebar>
      <Stack>
        {subject && "problem" in subject && <Notice tone="error">{subject.problem}</Notice>}
        {subject && "proof" in subject && <ProofFindings proof={subject.proof} />}
        {subject && "record" in subject && <RecordFindings {...subject} />}
        <Panel title="What to check">
          <MoveField
            name="link"
            label="A proof link"
            hint="From the end of a bingo game."
            verb="Check"
            onEnter={checkLink}
          />
          <RecordChooser
            label="Choose a saved file"
            onChoose={forget}
            onFile={(bytes, name) => setSubject({ record: readRecord(bytes), name })}
          />
          <Hint>A bingo evening, a game of Count Heads or a poker deal, from this site or the terminal.</Hint>
        </Panel>
      </Stack>
      <HowItWorks />
    </WithSidebar>
  );
}
