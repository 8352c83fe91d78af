import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { qrLines } from "../../text/pictures.ts";
import { FittingQrCode } from "../common/pictures.tsx";

const CODE_WIDTH = 49;

/** A link's QR code, with its text beside it. */
export function LinkCode({ link, children }: { link: string; children: ReactNode }): ReactElement {
  return (
    <Box columnGap={2} alignItems="center" flexGrow={1}>
      <Box width={Math.min(CODE_WIDTH, qrLines(link)?.[0].length ?? CODE_WIDTH)} flexShrink={0}>
        <FittingQrCode link={link} width={CODE_WIDTH} />
      </Box>
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        {children}
      </Box>
    </Box>
  );
}
