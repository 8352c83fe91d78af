import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { QrCode } from "../../../components/qr-code.tsx";
import { describeWord } from "../../../components/seal-footnote.ts";
import { qrLines } from "../../../plain/qr-lines.ts";
import { describeStage } from "../../text/wording.ts";
import { useCaller } from "../common/use-caller.ts";

/** The whole seal, with its QR code. It takes 19 lines, and `children` go under its text. */
export function Seal({ children }: { children?: ReactNode }): ReactElement {
  const { view, words } = useCaller();
  const [{ game, stage, settings }, { say }] = [view, words];
  const seal = game.seal ?? "";
  return (
    <Box columnGap={2} height={19} overflowY="hidden">
      <QrCode lines={qrLines(seal) ?? []} />
      <Box flexDirection="column" width={39} paddingTop={1} rowGap={1}>
        <Text bold wrap="truncate-middle">
          {describeStage(stage, settings.currency, words.locale, words)}
        </Text>
        <Box flexDirection="column" flexShrink={0}>
          <Text>
            {game.sealed ? `${say("draw-is-sealed")}. ${say("photo-of-game-seal")}` : say("typed-seed-proves-nothing")}
          </Text>
          <Text dimColor>{`${seal.slice(0, 32)}\n${seal.slice(32)}`}</Text>
        </Box>
        <Text wrap={game.can.word ? "wrap" : "truncate"}>
          {game.can.word ? say("call-out-a-word") : describeWord(game.word, words)}
        </Text>
        {children}
      </Box>
    </Box>
  );
}
