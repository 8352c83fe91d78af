import { attempt, range } from "@fairdraw/core/base";
import { FREE_SQUARE, LETTERS, ownPattern, type Pattern } from "@fairdraw/core/bingo/cards";
import { type Movements, shapeOf, variantOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { columnColour } from "@/drawings/ball-colour.ts";
import { examplesOf, PatternPicture } from "@/drawings/pattern-picture.tsx";
import { Button } from "@/ui/button.tsx";
import { Checkbox, Field } from "@/ui/field.tsx";
import { Row, Stack } from "@/ui/layout.tsx";
import styles from "./patterns.module.css";

const FREEDOMS = [
  ["turn", "It may be turned"],
  ["mirror", "It may be mirrored"],
  ["move", "It may be moved anywhere"],
] as const;

/** A card on which the host daubs a pattern of their own. */
export function PatternDrawing({
  onDone,
  onCancel,
}: {
  onDone: (pattern: Pattern) => void;
  onCancel: () => void;
}): ReactElement {
  const [shape, setShape] = useState(0);
  const [title, setTitle] = useState("");
  const [freedoms, setFreedoms] = useState<Movements>({});
  const drawn = attempt(() => ownPattern(shape, title, freedoms));

  return (
    <div className={styles.drawing}>
      <fieldset className={styles.grid}>
        <legend className="unseen">The squares that must be called</legend>
        {LETTERS.map((letter, column) => (
          <b key={letter} style={{ background: columnColour(column) }} aria-hidden="true">
            {letter}
          </b>
        ))}
        {range(0, 24).map((square) => {
          const bit = shapeOf([square]);
          return (
            <button
              key={square}
              type="button"
              aria-label={bit === FREE_SQUARE ? "Free" : `${LETTERS[square % 5]}, row ${Math.floor(square / 5) + 1}`}
              aria-pressed={(shape & bit) !== 0}
              onClick={() => setShape(shape ^ bit)}
            >
              {bit === FREE_SQUARE && "Free"}
            </button>
          );
        })}
      </fieldset>
      <Stack>
        <Field
          autoFocus
          label="Pattern's name"
          value={title}
          onChange={setTitle}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <div>
          {FREEDOMS.map(([freedom, label]) => (
            <Checkbox
              key={freedom}
              label={label}
              checked={freedoms[freedom] ?? false}
              onChange={(isOn) => setFreedoms({ ...freedoms, [freedom]: isOn })}
            />
          ))}
        </div>
        <p role="status">{drawn.ok ? `${countOf(drawn.value.shapes.length, "way")} to win` : drawn.error.message}</p>
        <Row className={styles.examples}>
          {drawn.ok &&
            examplesOf(drawn.value, 8).map((example) => (
              <PatternPicture key={example} pattern={drawn.value} variant={variantOf(drawn.value)} shape={example} />
            ))}
        </Row>
        <Row>
          <Button tone="primary" disabled={!drawn.ok} onClick={() => drawn.ok && onDone(drawn.value)}>
            Keep and use it
          </Button>
          <Button onClick={onCancel}>Back to the patterns</Button>
        </Row>
      </Stack>
    </div>
  );
}
