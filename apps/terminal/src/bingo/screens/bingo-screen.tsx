import { firstEveningOf } from "@fairdraw/core/bingo/caller";
import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { type ReactElement, useContext, useEffect, useState, useSyncExternalStore } from "react";
import { SessionContext } from "../../components/session.ts";
import { HostedEvening } from "../../saving/hosted-evening.ts";
import { resumeCommand } from "../../saving/resume-command.ts";
import { OWN_SITE } from "../../web/usual-port.ts";
import { proofLines, warnOfProof } from "../text/wording.ts";
import { CallerScreen } from "./calling/caller-screen.tsx";
import type { StartAnother } from "./common/plans-page.tsx";
import { EveningContext, useCaller } from "./common/use-caller.ts";
import { SetupScreen, type SetupScreenProps } from "./setup/setup-screen.tsx";

/** What the flags chose. From the menu there is at most a seed. */
export interface BingoScreenProps {
  hosted?: HostedEvening;
  seed?: string;
  word?: string;
  site?: string;
  /** Overrides that of an evening which is resumed. */
  pace?: number;
  /** On how the file of `--list` was read. */
  listNotes?: readonly string[];
}

function SetupOrCaller(props: SetupScreenProps): ReactElement {
  const { draft, view, unsaved, hosted, site, phoneClaims, footnote, show } = useCaller();
  const session = useContext(SessionContext);
  const { onFarewell } = session;
  const dropsWord = Boolean(draft && props.word);
  useEffect(() => {
    const path = hosted.savedIn;
    const saved = path && (view.over ? `Saved in ${printable(path)}` : `To go on: ${resumeCommand(path)}`);
    const state = unsaved ? `The last moves were not saved. ${unsaved}` : saved;
    const word = dropsWord ? "A set-up is saved without its lucky word, so give --word again." : "";
    const proof = footnote ? [...proofLines(view, site), warnOfProof(view, site, hosted)] : [];
    if (state) onFarewell?.([state, word, ...proof].filter(Boolean));
  }, [onFarewell, hosted, view, unsaved, site, footnote, dropsWord]);
  const alert = phoneClaims.length > 0 ? `${unsaved ? "NOT SAVED · " : ""}★ BINGO! A true claim waits ★` : undefined;
  return (
    <SessionContext value={{ ...session, alert, quit: unsaved ? () => show("leave") : undefined }}>
      {draft ? <SetupScreen {...props} /> : <CallerScreen />}
    </SessionContext>
  );
}

/** Bingo: one evening, from its set-up to its last game. Its file is let go when the screen closes. */
export function BingoScreen(props: BingoScreenProps): ReactElement {
  const [hosted, setHosted] = useState(() => props.hosted ?? HostedEvening.setUp(checkEveningSettings({}), props.seed));
  const [chosenSite, setSite] = useState(props.site);
  const room = useSyncExternalStore(hosted.room.subscribe, hosted.room.snapshot);
  const site = chosenSite ?? room?.publicSite ?? OWN_SITE;
  const [changes, setChanges] = useState(0);
  const { beforeExit } = useContext(SessionContext);
  useEffect(() => () => void hosted.close(), [hosted]);
  useEffect(() => beforeExit?.(() => hosted.room.leave()), [hosted, beforeExit]);
  const changeTo = (other: HostedEvening): void => {
    setHosted(other);
    setChanges(changes + 1);
  };
  const resume = (path: string): void => {
    const other = HostedEvening.resume(path, { asks: true, pace: props.pace });
    other.room.choices = { hostKey: hosted.room.choices.hostKey };
    other.room.takeUp();
    changeTo(other);
  };
  const copy: StartAnother = (draft, planned) => {
    const { pace } = planned ?? hosted.caller.snapshot();
    const other = new HostedEvening(firstEveningOf(draft, [], planned?.fundraiser), { asks: true, draft, pace });
    other.caller.press({ type: "save" });
    changeTo(other);
  };
  return (
    <EveningContext value={{ hosted, site, setSite }}>
      <SetupOrCaller
        key={changes}
        word={props.word}
        listNotes={changes === 0 ? props.listNotes : undefined}
        onResume={resume}
        onCopy={copy}
      />
    </EveningContext>
  );
}
