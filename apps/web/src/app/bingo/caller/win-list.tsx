import { formatWinnings, noteOnWin, type StageView, type Win } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { readerLocale } from "@/browser/amounts.ts";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./dialogs.module.css";

interface WinListProps {
  /** The number of the game that the stage is of. */
  game: number;
  stage: StageView;
}

function WinRow({ game, stage, win }: WinListProps & { win: Win }): ReactElement {
  const { view, variant, press } = useEvening();
  const [name, setName] = useState(win.name);
  const who = win.card === null ? `Win ${win.number}` : `${variant.heading} ${win.card}`;
  const facts = [who, formatWinnings(win, stage.prize, view.settings.currency, readerLocale()), noteOnWin(win)];

  function keepName(): void {
    if (name.trim() !== win.name) press({ type: "name", game, win: win.number, name });
  }

  function action(type: "share" | "restore" | "withdraw", verb: string): ReactElement {
    return (
      <Button tone="quiet" aria-label={`${verb}: ${who}`} onClick={() => press({ type, game, win: win.number })}>
        {verb}
      </Button>
    );
  }

  return (
    <li>
      <Field
        label={facts.filter(Boolean).join(" · ")}
        placeholder="Winner's name (optional)"
        value={name}
        onChange={setName}
        onBlur={keepName}
        onKeyDown={(event) => event.key === "Enter" && keepName()}
      />
      {win.status === "standing" && !win.sharesPrize && action("share", "Let it share")}
      {win.status === "withdrawn" ? action("restore", "Give back") : action("withdraw", "Withdraw")}
    </li>
  );
}

/** A stage's wins, each to be named, withdrawn, given back or given a share. */
export function WinList({ game, stage }: WinListProps): ReactElement | null {
  if (stage.wins.length === 0) return null;
  return (
    <ul className={styles.wins} aria-label={`Winners of ${stage.pattern.title}`}>
      {stage.wins.map((win) => (
        <WinRow key={win.number} game={game} stage={stage} win={win} />
      ))}
    </ul>
  );
}
