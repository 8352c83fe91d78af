import { attempt, tidyItem } from "@fairdraw/core/base";
import { quote } from "@fairdraw/core/words";
import { type KeyboardEvent, type ReactElement, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Columns, Hint } from "@/ui/layout.tsx";
import { useList } from "./use-list.ts";

/** Adds a line of two columns. The tab between them cannot be typed, since that key leaves a field. */
export function ClueFields(): ReactElement {
  const { list, change } = useList();
  const [clue, setClue] = useState("");
  const [square, setSquare] = useState("");
  const [news, setNews] = useState("");
  const [clueField, squareField] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];

  function add(): void {
    const cells = [clue, square].map(tidyItem);
    (cells[0] && !cells[1] ? squareField : clueField).current?.focus();
    if (cells.includes("")) {
      setNews(cells[0] ? "Now type what is on the card." : "Type what is called.");
      return;
    }
    const added = attempt(() => change({ text: `${list.text.replace(/([^\n])$/, "$1\n")}${cells.join("\t")}\n` }));
    setNews(added.ok ? `Added ${quote(cells[0])} for ${quote(cells[1])}.` : added.error.message);
    if (!added.ok) return;
    setClue("");
    setSquare("");
  }

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    add();
  }

  return (
    <>
      <Hint>
        Paste two columns from a spreadsheet into the list, or add them here with Enter. Several clues may lead to one
        square, and a picture's caption is a square too.
      </Hint>
      <Columns least="14rem">
        <Field
          ref={clueField}
          label="What is called"
          placeholder="7 × 8"
          autoCapitalize="none"
          value={clue}
          onChange={setClue}
          onKeyDown={addOnEnter}
        />
        <Field
          ref={squareField}
          label="What is on the card"
          placeholder="56"
          autoCapitalize="none"
          value={square}
          onChange={setSquare}
          onKeyDown={addOnEnter}
          action={<Button onClick={add}>Add</Button>}
        />
      </Columns>
      <Hint role="status">{news}</Hint>
    </>
  );
}
