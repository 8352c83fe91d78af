import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { FittingQrCode } from "../../../components/qr-code.tsx";
import { Screen } from "../../../components/screen.tsx";
import { SCREEN_WIDTH } from "../../../components/theme.ts";

const ABOUT = "Whoever opens this link holds the seat, so show it to that player alone.";

/** The link that moves a seat to another phone, or its QR code. */
export function SeatLinkPage({ seat, link, onBack }: { seat: string; link: string; onBack: () => void }): ReactElement {
  const [showsCode, setShowsCode] = useState(false);
  return (
    <Screen
      title="Bingo › Give a seat back"
      about={ABOUT}
      spaced={!showsCode}
      keys={[{ keys: ["c"], label: showsCode ? "link" : "QR code", run: () => setShowsCode(!showsCode) }]}
      onBack={onBack}
    >
      {showsCode ? (
        <Box justifyContent="center" alignItems="center" flexGrow={1}>
          <FittingQrCode link={link} width={SCREEN_WIDTH - 2} />
        </Box>
      ) : (
        <>
          <Text bold>{seat}</Text>
          <Text>{ABOUT}</Text>
          <Text>{printable(link)}</Text>
        </>
      )}
    </Screen>
  );
}
