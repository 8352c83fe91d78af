import { attempt } from "@fairdraw/core/base";
import { bingoPatterns, type Pattern, parsePattern } from "@fairdraw/core/bingo/cards";
import type { BallCount } from "@fairdraw/core/bingo/variants";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatCount, quote } from "@fairdraw/core/words";
import { type ReactElement, useMemo, useState } from "react";
import { recall, remember } from "@/browser/stored-text.ts";
import { PatternPicture } from "@/drawings/pattern-picture.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Hint } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PatternDrawing } from "./pattern-drawing.tsx";
import styles from "./patterns.module.css";

const STORAGE_KEY = "fairdraw/bingo-patterns/1";

interface PatternPickerProps {
  balls: BallCount;
  /** The name of the pattern that is to be replaced. */
  current?: string;
  onPick: (name: string) => void;
  onCancel: () => void;
}

function recallOwnPatterns(): Pattern[] {
  const names = recall(STORAGE_KEY);
  return (Array.isArray(names) ? names : []).flatMap((name) => {
    const read = attempt(() => parsePattern(name));
    return read.ok ? read.value : [];
  });
}

/** Every well-known pattern as a picture, after those that the host drew. */
export function PatternPicker({ balls, current, onPick, onCancel }: PatternPickerProps): ReactElement {
  const known = useMemo(() => bingoPatterns(balls), [balls]);
  const [own, setOwn] = useState(() => (balls === 75 ? recallOwnPatterns() : []));
  const [sought, setSought] = useState("");
  const [isDrawing, setIsDrawing] = useState(false);
  const [isUnkept, setIsUnkept] = useState(false);
  const without = (pattern: Pattern): Pattern[] => own.filter(({ name }) => name !== pattern.name);

  function keep(patterns: Pattern[]): boolean {
    setOwn(patterns);
    return remember(
      STORAGE_KEY,
      patterns.map((pattern) => pattern.name),
    );
  }

  function keepDrawn(pattern: Pattern): void {
    setIsDrawing(false);
    setSought("");
    if (keep([pattern, ...without(pattern)])) onPick(pattern.name);
    else setIsUnkept(true);
  }

  if (isDrawing) return <PatternDrawing onDone={keepDrawn} onCancel={() => setIsDrawing(false)} />;
  const found = [...own, ...known].filter(({ title, name }) =>
    `${title} ${name}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <>
      <div className={styles.top}>
        {balls === 75 && (
          <>
            <Field
              label="Find a pattern"
              value={sought}
              onChange={setSought}
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
            <Button onClick={() => setIsDrawing(true)}>Draw your own</Button>
          </>
        )}
        <Button onClick={onCancel}>Cancel</Button>
      </div>
      {isUnkept && (
        <Notice tone="error">
          This browser cannot keep your pattern for another day. Choose it below to play it now.
        </Notice>
      )}
      {found.length === 0 && <Hint>No pattern is called {quote(sought)}. You can draw it.</Hint>}
      <ul className={styles.patterns}>
        {found.map((pattern) => (
          <li key={pattern.name}>
            <button type="button" aria-current={pattern.name === current} onClick={() => onPick(pattern.name)}>
              <PatternPicture pattern={pattern} variant={variantOf(pattern)} />
              <b>{pattern.title}</b>{" "}
              {pattern.shapes.length > 1 && <small>{formatCount(pattern.shapes.length)} ways</small>}
            </button>
            {own.includes(pattern) && (
              <Button tone="quiet" aria-label={`Forget ${pattern.title}`} onClick={() => keep(without(pattern))}>
                Forget
              </Button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
