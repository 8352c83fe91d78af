import { isOwnMachine } from "@fairdraw/core/base";
import type { RaffleView } from "@fairdraw/core/raffle";
import { Box } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import type { Question } from "../../components/form.tsx";
import { Notice, useMessages } from "../../components/notice.tsx";
import { Pager } from "../../components/pager.tsx";
import { FittingQrCode } from "../../components/qr-code.tsx";
import { Ask, FILE_FIELD, PAPER_FIELD, pathFromField } from "../../components/questions.tsx";
import { Screen } from "../../components/screen.tsx";
import { sealAndSeed } from "../../components/seal-footnote.ts";
import { SCREEN_WIDTH } from "../../components/theme.ts";
import { linkToRaffle, prizeLine, sharingLines, writeCertificate } from "../text/wording.ts";
import { salesQuestion, saveQuestion } from "./questions.ts";
import { useRaffle } from "./use-raffle.ts";

const ABOUT = "With the seed, anyone can replay the draw: on the site's page for verifying, or with fairdraw verify.";

/** A finished raffle: its winners, its seed, and the ways to prove it. */
export function ProofPage({ view }: { view: RaffleView }): ReactElement {
  const raffle = useRaffle();
  const { host, title, site, alone, unsaved, words, footnote, onLeave } = raffle;
  const [form, setForm] = useState<Question>();
  const [showsCode, setShowsCode] = useState(false);
  const { message, tell } = useMessages();
  const link = useMemo(() => (isOwnMachine(site) ? null : linkToRaffle(host, site)), [host, site]);
  const frame = { title, about: ABOUT, status: unsaved ? "NOT SAVED" : "Over", footnote };
  if (link && showsCode) {
    return (
      <Screen {...frame} title={`${title} › Proof`} onBack={() => setShowsCode(false)}>
        <Box justifyContent="center" alignItems="center" flexGrow={1}>
          <FittingQrCode link={link} width={SCREEN_WIDTH - 2} />
        </Box>
      </Screen>
    );
  }
  const certificate: Question = {
    action: "write",
    fields: [{ ...FILE_FIELD, initial: "certificate.pdf" }, PAPER_FIELD],
    onSubmit: async ({ file, paper }) => tell(await writeCertificate(host, pathFromField(file), paper)),
  };
  const proof = ["", ...sealAndSeed(view, words), "", ...sharingLines(host, site, alone?.savedIn)];
  const lines = [...view.prizes.map((prize, place) => prizeLine(prize, place, words)), ...(footnote ? proof : [])];
  return (
    <Screen
      {...frame}
      keys={[
        { keys: ["c"], label: "certificate", help: "Write the certificate as a PDF", run: () => setForm(certificate) },
        {
          keys: ["p"],
          label: "QR code",
          help: "The proof as a QR code",
          when: link !== null,
          run: () => setShowsCode(true),
        },
        { keys: ["t"], label: "takings", when: !alone, run: () => setForm(salesQuestion(raffle)) },
        { keys: ["s"], label: "save as", when: Boolean(alone), run: () => setForm(saveQuestion(raffle)) },
      ]}
      bottom={
        form ? (
          <Ask question={form} onClose={() => setForm(undefined)} />
        ) : (
          <Notice message={unsaved ? { text: unsaved, refused: true } : message} lines={3} />
        )
      }
      onBack={onLeave}
    >
      <Box paddingTop={1}>
        <Pager lines={lines} height={form ? 14 : 15} />
      </Box>
    </Screen>
  );
}
