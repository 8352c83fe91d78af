import { type RaffleHost, type ShownRaffle, sharingWarning } from "@fairdraw/core/raffle";
import { formatRecord } from "@fairdraw/core/records";
import { say } from "@fairdraw/core/words";
import type { ReactElement, ReactNode } from "react";
import { downloadText, fileNameFor } from "@/browser/files.ts";
import { InTheRoom } from "@/language/in-the-room.tsx";
import { Button } from "@/ui/button.tsx";
import { Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ProofLink } from "@/ui/proof-link.tsx";
import { Certificate } from "./certificate.tsx";
import { recordOf, useRaffleLink } from "./use-raffle.ts";

/** Saves a sealed raffle as a file, under a word on who may be given it. */
export function RecordDownload({ host }: { host: RaffleHost }): ReactElement | null {
  const record = recordOf(host);
  if (!record) return null;
  const warning = sharingWarning(record);
  const name = fileNameFor(
    record.settings.title || "raffle",
    record.private ? "private.json" : "json",
    record.startedAt,
  );
  return (
    <>
      {warning && <Notice tone="warning">{say(warning)}</Notice>}
      <Button onClick={() => downloadText(name, formatRecord(record))}>
        Download the raffle’s {record.private && "private "}record
      </Button>
      <Hint>
        {record.private
          ? "It is private until the raffle ends: its seed tells the coming tickets."
          : "It lets anyone check the draw."}{" "}
        It opens on this site and in the terminal.
      </Hint>
    </>
  );
}

/** A finished raffle's certificate, beside the ways to share its proof and any more panels. Only the certificate is printed. */
export function Proof({
  host,
  view,
  children,
}: {
  host: RaffleHost;
  view: ShownRaffle;
  children?: ReactNode;
}): ReactElement {
  const link = useRaffleLink(host, view);
  return (
    <WithSidebar>
      <InTheRoom room={view}>
        <Certificate view={view} sealedAt={host.saved().sealed?.startedAt} proof={link} />
      </InTheRoom>
      <Stack className="screen-only">
        <Panel title="Share the proof">
          <Button tone="primary" onClick={() => window.print()}>
            Print the certificate
          </Button>
          {link && <ProofLink label="Link that checks this raffle" link={link} />}
          <RecordDownload host={host} />
        </Panel>
        {children}
      </Stack>
    </WithSidebar>
  );
}
