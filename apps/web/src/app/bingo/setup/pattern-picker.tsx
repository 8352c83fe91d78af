import { attempt } from "@fairdraw/core/base";
import { findPatterns, type Pattern, patternIn } from "@fairdraw/core/bingo/cards";

import type { Layout } from "@fairdraw/core/bingo/variants";
import { formatCount, say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import * as z from "zod/mini";
import { type StorageKey, useStored, writeStored } from "@/browser/storage.ts";
import { PatternPicture } from "@/drawings/pattern-picture.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PatternDrawing } from "./pattern-drawing.tsx";
import styles from "./patterns.module.css";

const OWN_PATTERNS: StorageKey<string[]> = {
  name: "fairdraw/bingo-patterns/1",
  schema: z.array(z.catch(z.string(), "")),
  fallback: [],
};

interface PatternPickerProps {
  layout: Layout;
  /** The name of the pattern that is to be replaced. */
  current?: string;
  onPick: (name: string) => void;
  onCancel: () => void;
}

/** Every well-known pattern as a picture, after those that the host drew. */
export function PatternPicker({ layout, current, onPick, onCancel }: PatternPickerProps): ReactElement {
  const { value: names, store } = useStored(OWN_PATTERNS);
  const own = names.flatMap((name) => {
    const read = attempt(() => patternIn(layout, name));
    return read.ok ? read.value : [];
  });
  const [sought, setSought] = useState("");
  const [isDrawing, setIsDrawing] = useState(false);
  const [isUnkept, setIsUnkept] = useState(false);
  const without = (pattern: Pattern): string[] => names.filter((name) => name !== pattern.name);

  function keepDrawn(pattern: Pattern): void {
    setIsDrawing(false);
    setSought("");
    if (writeStored(OWN_PATTERNS, [pattern.name, ...without(pattern)])) onPick(pattern.name);
    else setIsUnkept(true);
  }

  if (isDrawing) return <PatternDrawing layout={layout} onDone={keepDrawn} onCancel={() => setIsDrawing(false)} />;
  const { patterns: found, isGuess } = findPatterns(layout, sought, own);
  const meant = found.map(({ title }) => title);
  return (
    <>
      <Row className={styles.top}>
        {layout.ownPatterns && (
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
      </Row>
      {isUnkept && (
        <Notice tone="error">
          This browser cannot keep your pattern for another day. Choose it below to play it now.
        </Notice>
      )}
      {isGuess && <Hint>{say({ code: "no-pattern-found", typed: sought, meant })} You can draw it.</Hint>}
      <ul className={styles.patterns}>
        {found.map((pattern) => (
          <li key={pattern.name}>
            <button type="button" aria-current={pattern.name === current} onClick={() => onPick(pattern.name)}>
              <PatternPicture pattern={pattern} variant={layout} />
              <b>{pattern.title}</b>{" "}
              {pattern.shapes.length > 1 && <small>{formatCount(pattern.shapes.length)} ways</small>}
            </button>
            {own.includes(pattern) && (
              <Button tone="quiet" aria-label={`Forget ${pattern.title}`} onClick={() => store(without(pattern))}>
                Forget
              </Button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
