import { range } from "@fairdraw/core/base";
import type { Panel } from "@fairdraw/core/bingo/caller";
import { eveningReport, prizesOwed } from "@fairdraw/core/bingo/evening";
import { Box, Text } from "ink";
import { type ComponentType, type ReactElement, useState } from "react";
import { CashScreen } from "../../../cash/cash-screen.tsx";
import { readerLocale } from "../../../components/amounts.ts";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Pager } from "../../../components/pager.tsx";
import { FittingQrCode } from "../../../components/qr-code.tsx";
import { Ask, FILE_FIELD, pathFromField } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import { SCREEN_WIDTH } from "../../../components/theme.ts";
import { unusedPath } from "../../../saving/unused-path.ts";
import { boardLines, playOrderLines } from "../../text/calls.ts";
import { reportLines, writeReport } from "../../text/report.ts";
import { linkToProof, warnOfProof } from "../../text/wording.ts";
import { PlansPage } from "../common/plans-page.tsx";
import { SHARED_PAGES } from "../common/shared-pages.ts";
import { useCaller } from "../common/use-caller.ts";
import { LivePage } from "../live/live-page.tsx";
import { Seal } from "./seal.tsx";
import { WinnersPage } from "./winners-page.tsx";

const CALLS_IN_A_COLUMN = 15;

/** A page that keeps the game's seal on show. */
function SealedPage(props: { title: string; about: string; children: ReactElement }): ReactElement {
  const { footnote, back } = useCaller();
  return <Screen {...props} footnote={footnote} onBack={back} />;
}

function HistoryPage(): ReactElement {
  const { variant, calls: shown } = useCaller();
  const calls = boardLines(shown).map((line) => line.replace(/^\d\./, " $&").padEnd(12));
  const rows = range(0, CALLS_IN_A_COLUMN - 1).map((row) =>
    calls.filter((_, place) => place % CALLS_IN_A_COLUMN === row).join(""),
  );
  return (
    <SealedPage title="Bingo › History" about="This game's calls, in order.">
      {variant.showsText && calls.length > 0 ? (
        <Pager lines={calls} height={19} />
      ) : (
        <Box padding={1}>
          <Text>{calls.length === 0 ? `No ${variant.itemNoun} has been called yet.` : rows.join("\n")}</Text>
        </Box>
      )}
    </SealedPage>
  );
}

function PlayOrderPage(): ReactElement {
  const { view, hosted } = useCaller();
  const [order] = useState(() => hosted.caller.playOrder() ?? []);
  return (
    <SealedPage
      title="Bingo › Play order"
      about="This game's songs, to line up in a music player. Keep them from the room."
    >
      <Pager lines={playOrderLines(order, view.game.can.word)} height={19} />
    </SealedPage>
  );
}

function ReportPage(): ReactElement {
  const { view, show, back } = useCaller();
  const [asking, setAsking] = useState(false);
  const { message, tell } = useMessages();
  const question = {
    action: "write",
    fields: [{ ...FILE_FIELD, initial: "bingo-report.csv" }],
    onSubmit: ({ file }: Record<string, string>) => tell(writeReport(view, unusedPath(pathFromField(file)))),
  };
  return (
    <Screen
      title="Bingo › Report"
      about="The winners and prizes of the games that have begun. A spreadsheet opens and prints the CSV file."
      keys={[
        { keys: ["s"], label: "save as CSV", run: () => setAsking(true) },
        { keys: ["c"], label: "cash box", run: () => show("cash") },
      ]}
      bottom={asking ? <Ask question={question} onClose={() => setAsking(false)} /> : <Notice message={message} />}
      onBack={back}
    >
      <Pager lines={reportLines(view, readerLocale())} height={asking ? 15 : 17} />
    </Screen>
  );
}

function CashPage(): ReactElement {
  const { view, accounts, raffles, statement, back } = useCaller();
  // An evening that keeps no accounts does not know which of its prizes are paid.
  const box =
    statement && statement.income + statement.box.float + accounts.owed.length + raffles.length > 0
      ? statement.box
      : undefined;
  const prizes = box?.owed ?? prizesOwed(eveningReport(view));
  return <CashScreen currency={view.settings.currency} prizes={prizes} box={box} onBack={back} />;
}

function ProofPage(): ReactElement {
  const { view, site, hosted } = useCaller();
  const warning = warnOfProof(view, site, hosted);
  return (
    <SealedPage title="Bingo › Proof" about="A phone that scans this recomputes the calls.">
      <Box justifyContent="center" alignItems="center" flexGrow={1}>
        {warning ? (
          <Text>{warning}</Text>
        ) : (
          <FittingQrCode link={linkToProof(view, site) ?? ""} width={SCREEN_WIDTH - 2} />
        )}
      </Box>
    </SealedPage>
  );
}

function SealPage(): ReactElement {
  return (
    <Screen title="Bingo › Seal" about="The seal is the SHA-256 of this game's seed." onBack={useCaller().back}>
      <Seal />
    </Screen>
  );
}

/** The pages that take the game's place. Any other panel is a question at its foot. */
export const PAGES: Partial<Record<Panel, ComponentType>> = {
  ...SHARED_PAGES,
  plans: PlansPage,
  winners: WinnersPage,
  history: HistoryPage,
  songs: PlayOrderPage,
  report: ReportPage,
  cash: CashPage,
  proof: ProofPage,
  seal: SealPage,
  live: LivePage,
};
