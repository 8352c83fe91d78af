import type { RaffleHost, RaffleView } from "@fairdraw/core/raffle";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { askToKeepGames } from "@/browser/game-store.ts";
import { useWakeLock } from "@/browser/use-wake-lock.ts";
import { Desk } from "@/raffle/desk.tsx";
import { Proof, RecordDownload } from "@/raffle/proof.tsx";
import { useSpeech } from "@/speech/use-speech.ts";
import { VoiceFields } from "@/speech/voice-fields.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox } from "@/ui/field.tsx";
import { Panel, Row, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { openProjector } from "./projector-channel.ts";
import styles from "./raffle.module.css";

interface DrawingProps {
  host: RaffleHost;
  view: RaffleView;
  proof: string | null;
  /** The ways to another raffle. */
  others: ReactNode;
}

/** A sealed raffle: its draw, and afterwards its certificate. */
export function Drawing({ host, view, proof, others }: DrawingProps): ReactElement {
  const speech = useSpeech(view);
  const { preferences, prefer } = speech;
  const main = useRef<HTMLElement>(null);
  const [open, setOpen] = useState<"saved" | "voice" | "proof" | null>(null);
  const close = (): void => setOpen(null);
  useWakeLock(!view.over);
  useEffect(askToKeepGames, []);

  function project(): void {
    openProjector();
    main.current?.focus({ preventScroll: true });
  }

  if (open === "proof") {
    return (
      <Stack className={styles.page}>
        <Row className="screen-only">
          <Button autoFocus onClick={close}>
            Back to the winners
          </Button>
        </Row>
        <Proof host={host} view={view}>
          <Panel title="Saved raffles">{others}</Panel>
        </Proof>
      </Stack>
    );
  }

  return (
    <>
      <Row>
        <Button onClick={project}>Projector</Button>
        <Button onClick={() => setOpen("saved")}>Save or start another</Button>
        <Button onClick={() => setOpen("voice")}>Voice</Button>
        <Checkbox label="Say each winner aloud" value={preferences.speak} onChange={(speak) => prefer({ speak })} />
      </Row>
      {speech.problem && open === null && <Notice tone="warning">{speech.problem}</Notice>}
      <Desk
        {...{ host, view, proof, main }}
        speaks={preferences.speak}
        speak={speech.say}
        onward={{ children: "Certificate and proof", onClick: () => setOpen("proof") }}
      />
      <Dialog open={open === "voice"} title="Voice" onClose={close}>
        <Checkbox label="Say it twice" value={preferences.twice} onChange={(twice) => prefer({ twice })} />
        <VoiceFields speech={speech} sample={({ say }) => say("raffle-tickets-ready")} />
        <Button onClick={close}>Close</Button>
      </Dialog>
      <Dialog open={open === "saved"} title="Saved raffles" onClose={close}>
        <RecordDownload host={host} />
        {others}
        <Button onClick={close}>Close</Button>
      </Dialog>
    </>
  );
}
