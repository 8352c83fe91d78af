import { EMPTY_RAFFLE } from "@fairdraw/core/raffle";
import { printable } from "@fairdraw/core/words";
import { Text, useApp } from "ink";
import { type ReactElement, useContext, useEffect, useState, useSyncExternalStore } from "react";
import { Confirm } from "../../components/confirm.tsx";
import { FILE_FIELD, pathFromField } from "../../components/questions.tsx";
import { Screen } from "../../components/screen.tsx";
import { SessionContext } from "../../components/session.ts";
import { HostedRaffle, raffleLeftOpen } from "../../saving/hosted-raffle.ts";
import { resumeCommand } from "../../saving/resume-command.ts";
import { OWN_SITE } from "../../web/usual-port.ts";
import { describeProgress, sharingLines } from "../text/wording.ts";
import { RafflePages } from "./raffle-pages.tsx";
import type { SetUpChoice } from "./set-up-page.tsx";

/** What the flags chose. From the menu there is at most a seed. */
export interface RaffleScreenProps {
  hosted?: HostedRaffle;
  seed?: string;
  word?: string;
  site?: string;
}

/** A raffle that stands alone. Its file is let go when the screen closes. */
export function RaffleScreen({ seed = "", word, site = OWN_SITE, ...props }: RaffleScreenProps): ReactElement {
  const [hosted, setHosted] = useState(
    () => props.hosted ?? new HostedRaffle({ draft: { ...EMPTY_RAFFLE, seed } }, true),
  );
  const { host } = hosted;
  const { draft, view, unsaved } = useSyncExternalStore(host.subscribe, host.snapshot);
  const [left] = useState(raffleLeftOpen);
  const [leaving, setLeaving] = useState<{ go: () => void }>();
  const session = useContext(SessionContext);
  const { exit } = useApp();
  const { onFarewell, goHome } = session;
  const path = hosted.savedIn;
  useEffect(() => () => void hosted.close(), [hosted]);
  useEffect(() => {
    if (unsaved) onFarewell?.([`The last moves were not saved. ${unsaved}`]);
    else if (view?.over) onFarewell?.([`Seed: ${printable(view.seed ?? "")}`, ...sharingLines(host, site, path)]);
    else onFarewell?.(view && path ? [`To go on: ${resumeCommand(path, "raffle")}`] : []);
  }, [onFarewell, host, site, path, view, unsaved]);

  const loss = view
    ? unsaved && "The last moves are NOT saved."
    : draft.tickets + draft.names + draft.prizes !== "" && "A raffle is saved once it is sealed, and this one is not.";
  const askFirst = (go: () => void) => (): void => (loss ? setLeaving({ go }) : go());
  if (leaving) {
    const stay = (): void => setLeaving(undefined);
    return (
      <Screen title="Raffle" about="Nothing is lost unless you answer y." spaced>
        <Text>{loss}</Text>
        <Confirm question="Leave it?" onYes={leaving.go} onNo={stay} />
      </Screen>
    );
  }
  const resume = (from: string): void => setHosted(HostedRaffle.resume(from, true));
  const more: SetUpChoice[] = [
    ...(left
      ? [
          {
            title: "Resume",
            summary: printable(`${left.view.title || "Raffle"}, ${describeProgress(left.view)}`),
            does: () => resume(left.path),
          },
        ]
      : []),
    {
      title: "Open a saved raffle",
      does: { action: "open", fields: [FILE_FIELD], onSubmit: ({ file }) => resume(pathFromField(file)) },
    },
  ];
  return (
    <SessionContext value={{ ...session, quit: askFirst(() => exit()) }}>
      <RafflePages
        {...{ host, site, word, more }}
        title={printable(draft.title.trim() || "Raffle")}
        currency={hosted.currency}
        alone={hosted}
        onLeave={askFirst(() => goHome?.())}
      />
    </SessionContext>
  );
}
