import { writeWholeFile } from "@fairdraw/cli/held-file";
import type { HandOut } from "@fairdraw/core/bingo/evening";
import { handOutMessage, phoneLinks } from "@fairdraw/core/bingo/phones";
import { loadWords } from "@fairdraw/core/room-words";
import { printable } from "@fairdraw/core/words";
import cliTruncate from "cli-truncate";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Pager } from "../../../components/pager.tsx";
import { FittingQrCode, hasQrCode } from "../../../components/qr-code.tsx";
import { Ask, FILE_FIELD, pathFromField } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import { COLOURS, SCREEN_WIDTH } from "../../../components/theme.ts";
import { placeAfter } from "../../../keyboard/keyboard.ts";
import { fitsQr } from "../../../plain/qr-lines.ts";
import { unusedPath } from "../../../saving/unused-path.ts";
import { warnOfSite } from "../../text/wording.ts";
import { useCaller } from "./use-caller.ts";

/** The columns for a QR code beside its link, and for one on its own. */
const [BESIDE, ALONE] = [53, SCREEN_WIDTH - 2];

/** Each phone's link, with its QR code. */
export function PhonesPage({ handOuts, onBack }: { handOuts: readonly HandOut[]; onBack: () => void }): ReactElement {
  const { site, stock } = useCaller();
  const [phones] = useState(() => phoneLinks(site, stock, handOuts));
  const [place, setPlace] = useState(0);
  const [asking, setAsking] = useState(false);
  const [showsCode, setShowsCode] = useState(false);
  const { message, tell } = useMessages();
  const [holder, link] = phones[place].split("\n");
  const [isShort, hasCode] = [hasQrCode(link, BESIDE), fitsQr(link)];
  const move = (key: string): void => setPlace(placeAfter(key, place, phones.length));
  const save = async ({ file }: Record<string, string>): Promise<void> => {
    const path = unusedPath(pathFromField(file));
    const words = await loadWords(stock.language);
    writeWholeFile(path, `${handOutMessage(site, stock, handOuts, words.tell)}\n`);
    tell(`Wrote the links to ${printable(path)}.`);
  };
  const question = { action: "write", fields: [{ ...FILE_FIELD, initial: "links.txt" }], onSubmit: save };
  const about = (
    <>
      <Text bold wrap="truncate-middle">
        {holder}
      </Text>
      {isShort ? <Text>{link}</Text> : <Pager lines={[link]} height={12} />}
      {!hasCode && <Text>This link is too long for a QR code. Press s, and send it on.</Text>}
      <Text color={COLOURS.accent}>{warnOfSite(site)}</Text>
    </>
  );
  return (
    <Screen
      title="Bingo › A phone's cards"
      status={`${showsCode ? `${cliTruncate(holder, 30)} · ` : ""}${place + 1} of ${phones.length}`}
      about="The player scans the code, or opens the link."
      keys={[
        { keys: ["left", "right"], shown: "←→", label: "phone", when: phones.length > 1, run: move },
        { keys: ["s"], label: "save the links", when: !isShort, run: () => setAsking(true) },
        {
          keys: ["c"],
          label: showsCode ? "link" : "QR code",
          when: showsCode || (hasCode && !isShort),
          run: () => setShowsCode(!showsCode),
        },
      ]}
      bottom={asking ? <Ask question={question} onClose={() => setAsking(false)} /> : <Notice message={message} />}
      onBack={onBack}
    >
      <Box columnGap={2} alignItems="center" flexGrow={1}>
        {(isShort || showsCode) && <FittingQrCode link={link} width={showsCode ? ALONE : BESIDE} />}
        {!showsCode && (
          <Box flexDirection="column" rowGap={isShort ? 1 : 0} flexGrow={1} flexBasis={0} minWidth={23}>
            {about}
          </Box>
        )}
      </Box>
    </Screen>
  );
}
