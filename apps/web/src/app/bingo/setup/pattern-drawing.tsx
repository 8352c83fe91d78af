import { attempt, range } from "@fairdraw/core/base";
import { drawnPattern, type Pattern } from "@fairdraw/core/bingo/cards";
import { type Layout, type Movements, shapeOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { variables } from "@/browser/styling.ts";
import { columnColour } from "@/drawings/ball-colour.ts";
import { examplesOf, PatternPicture } from "@/drawings/pattern-picture.tsx";
import { Button } from "@/ui/button.tsx";
import { Checkbox, Field } from "@/ui/field.tsx";
import { Columns, Row, Stack } from "@/ui/layout.tsx";
import styles from "./patterns.module.css";

const MOVEMENTS = [
  ["turn", "It may be turned"],
  ["mirror", "It may be mirrored"],
  ["move", "It may be moved anywhere"],
] as const;

interface PatternDrawingProps {
  layout: Layout;
  onDone: (pattern: Pattern) => void;
  onCancel: () => void;
}

/** A card on which the host daubs a pattern of their own. */
export function PatternDrawing({ layout, onDone, onCancel }: PatternDrawingProps): ReactElement {
  const [shape, setShape] = useState(0);
  const [title, setTitle] = useState("");
  const [movements, setMovements] = useState<Movements>({});
  const { letters, free, grid } = layout;
  const drawn = attempt(() => drawnPattern(layout, shape, title, movements));

  return (
    <Columns least="18rem">
      <fieldset className={styles.grid} style={variables({ "--columns": grid.columns })}>
        <legend className="unseen">The squares that must be called</legend>
        {letters.map((letter, column) => (
          <b key={letter} style={{ background: columnColour(column) }} aria-hidden="true">
            {letter}
          </b>
        ))}
        {range(0, grid.rows * grid.columns - 1).map((square) => {
          const bit = shapeOf([square]);
          const [row, column] = [Math.floor(square / grid.columns), square % grid.columns];
          return (
            <button
              key={square}
              type="button"
              aria-label={bit & free ? "Free" : `${letters[column] ?? `Column ${column + 1}`}, row ${row + 1}`}
              aria-pressed={(shape & bit) !== 0}
              onClick={() => setShape(shape ^ bit)}
            >
              {(bit & free) !== 0 && "Free"}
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
          {MOVEMENTS.map(([movement, label]) => (
            <Checkbox
              key={movement}
              label={label}
              value={movements[movement] ?? false}
              onChange={(isOn) => setMovements({ ...movements, [movement]: isOn })}
            />
          ))}
        </div>
        <p role="status">{drawn.ok ? `${countOf(drawn.value.shapes.length, "way")} to win` : drawn.error.message}</p>
        <Row className={styles.examples}>
          {drawn.ok &&
            examplesOf(drawn.value, 8).map((example) => (
              <PatternPicture key={example} pattern={drawn.value} variant={layout} shape={example} />
            ))}
        </Row>
        <Row>
          <Button tone="primary" disabled={!drawn.ok} onClick={() => drawn.ok && onDone(drawn.value)}>
            Keep and use it
          </Button>
          <Button onClick={onCancel}>Back to the patterns</Button>
        </Row>
      </Stack>
    </Columns>
  );
}
