import { attempt } from "@fairdraw/core/base";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { eveningFragment } from "@fairdraw/core/records";
import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { Notice } from "@/ui/notice.tsx";

/** A file that was handed to the browser. */
export interface Download {
  name: string;
  evening: EveningSettings;
  /** Whether its stack must be cut into piles to make books. */
  needsCutting: boolean;
}

/** What to do with a file that was just downloaded, and the way on to calling its evening. */
export function Downloaded({ name, evening, needsCutting }: Download): ReactElement {
  const fragment = attempt(() => eveningFragment(evening));
  return (
    <Notice tone="good">
      Downloaded {name}.{" "}
      {needsCutting && "Cut the printed stack, and put the piles together with the top left one uppermost. "}
      To check these cards, the caller needs the set code <strong>{evening.set}</strong>.{" "}
      {fragment.ok && <a href={sitePath(`/bingo/${fragment.value}`)}>Call bingo with these cards</a>}
    </Notice>
  );
}
