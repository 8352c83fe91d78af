import type { GameView } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { readerLocale } from "../../../components/amounts.ts";
import { QrCode } from "../../../components/qr-code.tsx";
import { qrLines } from "../../../plain/qr-lines.ts";
import { describeStage } from "../../text/wording.ts";
import { useCaller } from "../common/use-caller.ts";

const SEAL_START = 12;

function describeWord({ word }: GameView): string {
  return word === "" ? "No lucky word" : `Lucky word: ${printable(word)}`;
}

/** The start of the seal, and the word, which stay on show all through a game. */
export function sealFootnote(game: GameView): string {
  if (game.seal === null) return "A real cage: no seal";
  return `Seal ${game.seal.slice(0, SEAL_START)}…${game.sealed ? "" : " (typed seed)"} · ${describeWord(game)}`;
}

/** The whole seal, with its QR code. It takes 19 lines, and `children` go under its text. */
export function Seal({ children }: { children?: ReactNode }): ReactElement {
  const { game, stage, settings } = useCaller().view;
  const seal = game.seal ?? "";
  return (
    <Box columnGap={2} height={19} overflowY="hidden">
      <QrCode lines={qrLines(seal) ?? []} />
      <Box flexDirection="column" width={39} paddingTop={1} rowGap={1}>
        <Text bold wrap="truncate-middle">
          {describeStage(stage, settings.currency, readerLocale())}
        </Text>
        <Box flexDirection="column" flexShrink={0}>
          <Text>
            {game.sealed
              ? "The draw is sealed. Show the room this code, and anyone can check it later."
              : "The seed was typed, so this seal serves for a replay and proves nothing."}
          </Text>
          <Text dimColor>{`${seal.slice(0, 32)}\n${seal.slice(32)}`}</Text>
        </Box>
        <Text wrap="truncate">{game.can.word ? "Someone may now choose a lucky word." : describeWord(game)}</Text>
        {children}
      </Box>
    </Box>
  );
}
