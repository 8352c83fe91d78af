"use client";

import { attempt } from "@fairdraw/core/base";
import { unitOf } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useId } from "react";
import { usePublicAddress } from "@/browser/public-address.ts";
import { Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PublicAddress } from "@/ui/public-address.tsx";
import { AlreadyPrinted } from "./already-printed.tsx";
import { CardFields } from "./card-fields.tsx";
import { readRound } from "./choices.ts";
import { CodeSheet } from "./code-sheet.tsx";
import { NameList } from "./name-list.tsx";
import { OnePlayer } from "./one-player.tsx";
import styles from "./phones.module.css";
import { ToTheCaller } from "./to-the-caller.tsx";
import { useChoices } from "./use-choices.ts";

const WAYS = [
  { way: "one", label: "One at a time", Way: OnePlayer },
  { way: "names", label: "List of names", Way: NameList },
  { way: "sheet", label: "Sheet of codes", Way: CodeSheet },
];

/** Hands out a set's cards in one of three ways. */
export function Phones(): ReactElement | null {
  const { choices, change, problem } = useChoices();
  const site = usePublicAddress();
  const group = useId();
  if (choices === null || site === null) return null;

  const read = attempt(() => readRound(choices));
  const round = read.ok ? read.value : null;
  const errorFor = (...fields: string[]): string | null =>
    !read.ok && fields.includes(read.error.field ?? "") ? read.error.message : null;
  const fields = { choices, change, errorFor };
  const chosen = WAYS.find(({ way }) => way === choices.way) ?? WAYS[0];
  return (
    <Stack>
      {problem && <Notice tone="error">{problem}</Notice>}
      <WithSidebar>
        <Panel title={`Hand out ${round ? unitOf(round.plan) : "card"}s`}>
          <PublicAddress />
          {round && <AlreadyPrinted round={round} onGoOn={(from) => change({ from })} />}
          <div className={styles.ways} role="radiogroup" aria-label="How to hand out">
            {WAYS.map(({ way, label }) => (
              <label key={way}>
                <input type="radio" name={group} checked={way === chosen.way} onChange={() => change({ way })} />
                {label}
              </label>
            ))}
          </div>
          <chosen.Way {...fields} site={site} round={round} />
          {round === null && errorFor("names", "players") === null && (
            <Notice tone="warning">There are no links until the marked field under “The cards” is put right.</Notice>
          )}
        </Panel>
        <Panel title="The cards">
          <CardFields {...fields} />
          {round && <ToTheCaller choices={choices} round={round} />}
        </Panel>
      </WithSidebar>
    </Stack>
  );
}
