import { gridOf, type Place } from "@fairdraw/core/poker";
import { allCells, cellShares } from "@fairdraw/core/poker/ranges";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Select } from "@/ui/field.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { type LayoutEditor, labelOf } from "../picker/use-card-layout.ts";
import { RangeGrid } from "./range-grid.tsx";

const BRUSHES = [1, 0.75, 0.5, 0.25].map((value) => ({ value, label: `Paint with weight ${value}` }));

interface RangeEditorProps {
  editor: LayoutEditor;
  place: Place;
  /** By the name of a starting hand. */
  equities?: Record<string, number>;
}

/** A hand's grid, which follows its text and writes to it, and shows each starting hand's equity. */
export function RangeEditor({ editor, place, equities }: RangeEditorProps): ReactElement {
  const [brush, setBrush] = useState(1);
  const paint = (cells: number[], weight: number): void => editor.act({ type: "paint", place, cells, weight });
  return (
    <>
      <RangeGrid
        label={`Starting hands of ${labelOf(place)}`}
        shares={cellShares(gridOf(place))}
        equities={equities}
        brush={brush}
        onPaint={paint}
      />
      <Row>
        <Select label="Weight" hidesLabel value={brush} options={BRUSHES} onChange={setBrush} />
        <Button onClick={() => paint(allCells(), brush)}>All</Button>
        <Button onClick={() => editor.act({ type: "type", place, text: "" })}>None</Button>
      </Row>
      <Hint>
        Drag to paint or rub out, or use the arrows with Space or Shift. A painted hand shows its equity in percent,
        from blue for low to orange for high.
      </Hint>
    </>
  );
}
