"use client";

import { type Level, parseLevel, pupilView, type Sheet, sheetSeedOrFresh } from "@fairdraw/core/money/challenges";
import { parseSeed } from "@fairdraw/core/random";
import { type ReactElement, useState } from "react";
import { useStored } from "@/browser/storage.ts";
import { useGameLink } from "@/browser/use-link.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Form } from "@/ui/form.tsx";
import { Felt, Row, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import styles from "./challenges.module.css";
import { KEPT_PROGRESS } from "./kept-progress.ts";
import { LevelChoice } from "./level-choice.tsx";
import { Pupil } from "./pupil.tsx";
import { goToSheet, sheetFragment } from "./sheet-link.ts";

function ChooseSheet(): ReactElement {
  const [level, setLevel] = useState<Level>(1);
  const [seed, setSeed] = useState("");
  const latest = useStored(KEPT_PROGRESS).value.at(0);
  const leftAt = latest && pupilView(latest).challenge;
  return (
    <>
      <h1>Money bag challenges</h1>
      {leftAt && (
        <Notice action={<Button onClick={() => goToSheet(latest)}>Carry on</Button>}>
          You were at challenge {leftAt.number} of level {leftAt.level}.
        </Notice>
      )}
      <Felt>
        <Form onSubmit={() => goToSheet({ level, seed: sheetSeedOrFresh(seed) })}>
          <LevelChoice value={level} onChange={setLevel} />
          <SeedField hint="From your teacher. Leave it empty for a surprise." value={seed} onChange={setSeed} />
          <Button type="submit" tone="primary" large>
            Start
          </Button>
        </Form>
      </Felt>
      <Row centred>
        <ButtonLink tone="quiet" path="/bag/teacher/">
          For teachers: a class link and a worksheet
        </ButtonLink>
      </Row>
    </>
  );
}

/** The sheet that the link names or, with no link, the choice of one. */
export function Challenges(): ReactElement | null {
  const [linked, setLinked] = useState<Sheet | null>(null);
  const { fragment, problem } = useGameLink(["seed", "level"], ({ seed, level }) =>
    setLinked({ seed: parseSeed(seed), level: parseLevel(level) }),
  );
  if (fragment === null) return null;
  if (fragment && !problem && linked) return <Pupil key={sheetFragment(linked)} sheet={linked} />;
  return (
    <Stack className={styles.choosing}>
      {problem && <Notice tone="error">{problem}</Notice>}
      <ChooseSheet />
    </Stack>
  );
}
