import { range } from "@fairdraw/core/base";
import { eveningReport, prizesOwed } from "@fairdraw/core/bingo/evening";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { CashScreen } from "../../../cash/cash-screen.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Pager } from "../../../components/pager.tsx";
import { QrCode } from "../../../components/qr-code.tsx";
import { Screen } from "../../../components/screen.tsx";
import { SCREEN_WIDTH } from "../../../components/theme.ts";
import { useTerminalSize } from "../../../components/use-terminal-size.ts";
import { qrLines } from "../../pictures.ts";
import { reportLines, writeReport } from "../../report.ts";
import { callLines, linkToProof } from "../../wording.ts";
import { BoardScreen } from "../board-screen.tsx";
import { FILE_FIELD, pathFromField } from "../file-field.ts";
import { GamesPage } from "../setup/games-page.tsx";
import { MorePage } from "./more-page.tsx";
import { Ask } from "./prompts.tsx";
import { Seal, sealFootnote } from "./seal.tsx";
import type { Desk, Page } from "./use-desk.ts";
import { WinnersPage } from "./winners-page.tsx";

const CALLS_IN_A_COLUMN = 15;
/** The two rules, the footer, and the line that Ink needs free. */
const FRAME_LINES = 4;

interface PageProps {
  desk: Desk;
  onBack: () => void;
}

function HistoryPage({ desk: { view }, onBack }: PageProps): ReactElement {
  const calls = callLines(view.game.calls, view.settings.balls).map((line) => line.replace(/^\d\./, " $&").padEnd(12));
  const rows = range(0, CALLS_IN_A_COLUMN - 1).map((row) =>
    calls.filter((_, place) => place % CALLS_IN_A_COLUMN === row).join(""),
  );
  return (
    <Screen
      title="Bingo › History"
      about="This game's calls, in order."
      footnote={sealFootnote(view.game)}
      onBack={onBack}
    >
      <Box padding={1}>
        <Text>{calls.length === 0 ? "No ball has been called yet." : rows.join("\n")}</Text>
      </Box>
    </Screen>
  );
}

function ReportPage({ desk: { view }, onBack }: PageProps): ReactElement {
  const [asking, setAsking] = useState(false);
  const [paying, setPaying] = useState(false);
  const { message, tell } = useMessages();
  if (paying) {
    const prizes = prizesOwed(eveningReport(view));
    return <CashScreen currency={view.settings.currency} prizes={prizes} onBack={() => setPaying(false)} />;
  }
  const question = {
    action: "write",
    fields: [{ ...FILE_FIELD, initial: "bingo-report.csv" }],
    answer: ({ file }: Record<string, string>) => tell(writeReport(view, pathFromField(file))),
  };
  return (
    <Screen
      title="Bingo › Report"
      about="The winners and prizes of the games that have begun. A spreadsheet opens and prints the CSV file."
      keys={[
        { keys: ["s"], label: "save as CSV", run: () => setAsking(true) },
        { keys: ["c"], label: "cash box", run: () => setPaying(true) },
      ]}
      bottom={asking ? <Ask question={question} onClose={() => setAsking(false)} /> : <Notice message={message} />}
      onBack={onBack}
    >
      <Pager lines={reportLines(view)} height={asking ? 15 : 17} />
    </Screen>
  );
}

function ProofPage({ desk: { view, site }, onBack }: PageProps): ReactElement {
  const { rows } = useTerminalSize();
  const qr = qrLines(linkToProof(view, site) ?? "");
  const isNarrowEnough = qr !== null && qr[0].length <= SCREEN_WIDTH - 2;
  const hint = isNarrowEnough
    ? `The QR code needs a window of 80×${qr.length + FRAME_LINES}. Enlarge this one, or make its letters smaller.`
    : "This link is too long for a QR code in a terminal. Pass on the link itself.";
  return (
    <Screen
      title="Bingo › Proof"
      about="A phone that scans this recomputes the calls."
      footnote={sealFootnote(view.game)}
      onBack={onBack}
    >
      <Box justifyContent="center" alignItems="center" flexGrow={1}>
        {isNarrowEnough && qr.length + FRAME_LINES <= rows ? <QrCode lines={qr} /> : <Text>{hint}</Text>}
      </Box>
    </Screen>
  );
}

/** The page that is open in place of the caller. */
export function CallerPage({ page, desk }: { page: Page; desk: Desk }): ReactElement {
  const { view, evening } = desk;
  const onBack = (): void => desk.open();
  switch (page) {
    case "more":
      return <MorePage desk={desk} />;
    case "winners":
      return <WinnersPage desk={desk} />;
    case "history":
      return <HistoryPage desk={desk} onBack={onBack} />;
    case "report":
      return <ReportPage desk={desk} onBack={onBack} />;
    case "proof":
      return <ProofPage desk={desk} onBack={onBack} />;
    case "board":
      return <BoardScreen called={view.game.calls} onBack={onBack} />;
    case "games":
      return (
        <GamesPage
          settings={view.settings}
          pace={desk.pace}
          onChange={(games) => desk.change(() => evening.replan(games))}
          onBack={onBack}
        />
      );
    case "seal":
      return (
        <Screen title="Bingo › Seal" about="The seal is the SHA-256 of this game's seed." onBack={onBack}>
          <Seal desk={desk} />
        </Screen>
      );
  }
}
