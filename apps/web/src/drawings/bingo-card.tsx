import type { ReactElement } from "react";
import { useWords } from "@/language/words.tsx";
import { type BingoCardProps, CardDrawing } from "./card-drawing.tsx";

/** A card in the language of the room or phone that shows it. */
export function BingoCard(props: BingoCardProps): ReactElement {
  return <CardDrawing {...props} say={useWords().say} />;
}
