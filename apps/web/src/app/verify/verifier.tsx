"use client";

import { type Attempt, attempt } from "@fairdraw/core/base";
import { audienceIn, type Language } from "@fairdraw/core/languages";
import {
  type DrawProof,
  type GameRecord,
  hasRaffle,
  parseProofLink,
  parseRaffleLink,
  readRecord,
} from "@fairdraw/core/records";
import { type ReactElement, type ReactNode, useState } from "react";
import { useLink } from "@/browser/use-link.ts";
import { PageFrame } from "@/frame/page-frame.tsx";
import { InPlayersLanguage, LanguageChoice } from "@/language/players-language.tsx";
import { tellRefusal } from "@/language/refusals.tsx";
import { useWords } from "@/language/words.tsx";
import { Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { Notice } from "@/ui/notice.tsx";
import { RecordChooser } from "../bingo/storage/record-chooser.tsx";
import { ProofFindings, RecordFindings } from "./findings.tsx";

type Subject = { proof: DrawProof } | { record: GameRecord; name?: string };

function subjectOf(link: string): Subject {
  return hasRaffle(link) ? { record: parseRaffleLink(link) } : { proof: parseProofLink(link) };
}

function languageOf(subject: Subject): Language | undefined {
  const settings = "proof" in subject ? subject.proof : subject.record.settings;
  return "language" in settings ? settings.language : undefined;
}

function Findings({ opened }: { opened: Attempt<Subject> }): ReactElement {
  const words = useWords();
  if (!opened.ok) return <Notice tone="error">{tellRefusal(opened.error, words)}</Notice>;
  return "proof" in opened.value ? <ProofFindings {...opened.value} /> : <RecordFindings {...opened.value} />;
}

function Chooser({ onChoose, onRead }: { onChoose: () => void; onRead: (subject: Subject) => void }): ReactElement {
  const words = useWords();

  function checkLink(pasted: string): void {
    onChoose();
    onRead(subjectOf(pasted));
  }

  return (
    <Panel title={words.say("verify-what")}>
      <LineForm
        name="link"
        label={words.say("verify-link")}
        hint={words.say("verify-link-hint")}
        verb={words.say("verify-check")}
        onEnter={checkLink}
        explain={(error) => tellRefusal(error, words)}
      />
      <RecordChooser
        label={words.say("verify-file")}
        onChoose={onChoose}
        onFile={(bytes, name) => onRead({ record: readRecord(bytes), name })}
      />
      <Hint>{words.say("verify-file-hint")}</Hint>
    </Panel>
  );
}

function Frame({ children }: { children: ReactNode }): ReactElement {
  const { say, language } = useWords();
  // The menu and the lab are only in English.
  const path = language === "en" ? "/verify/" : undefined;
  return (
    <PageFrame
      path={path}
      title={say("verify-title")}
      lead={say("verify-lead")}
      forPlayers={{ say, choice: <LanguageChoice /> }}
    >
      <WithSidebar>
        <Stack>{children}</Stack>
        <Panel title={say("verify-how")}>
          <ol>
            <li>{say("verify-how-seal")}</li>
            <li>{say("verify-how-word")}</li>
            <li>{say("verify-how-seed")}</li>
          </ol>
          <p>{say("verify-how-raffle")}</p>
          <Hint>{say("verify-how-limits")}</Hint>
        </Panel>
      </WithSidebar>
    </PageFrame>
  );
}

/** Takes a proof link, in the address or pasted, or a saved file of any game. */
export function Verifier(): ReactElement | null {
  const [opened, setOpened] = useState<Attempt<Subject> | null>(null);
  // It outlasts its subject, so that the next one's refusal can be read.
  const [evening, setEvening] = useState<Language>();
  const link = useLink((fragment) => {
    setEvening(audienceIn(fragment).language);
    setOpened(fragment === "" ? null : attempt(() => subjectOf(fragment)));
  });

  function forget(): void {
    setOpened(null);
    link.forget();
  }

  function show(subject: Subject): void {
    setEvening((before) => languageOf(subject) ?? before);
    setOpened({ ok: true, value: subject });
  }

  if (link.fragment === null) return null;
  return (
    <InPlayersLanguage evening={evening} title="verify-title">
      <Frame>
        {opened && <Findings opened={opened} />}
        <Chooser onChoose={forget} onRead={show} />
      </Frame>
    </InPlayersLanguage>
  );
}
