import { type EveningRaffle, raffleOnShow } from "@fairdraw/core/bingo/caller";
import type { ShownRaffle } from "@fairdraw/core/raffle";
import { type ReactElement, type RefObject, useMemo } from "react";
import { usePreferences } from "@/browser/preferences.ts";
import { Desk } from "@/raffle/desk.tsx";
import { useRaffleLink } from "@/raffle/use-raffle.ts";
import type { Line } from "@/speech/use-speech.ts";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { accentStyle } from "../room/accent.ts";

/** A sealed raffle that the room is shown. */
interface RaffleOnShow extends EveningRaffle {
  view: ShownRaffle;
  proof: string | null;
}

/** The raffle that the room is shown, if there is one and it is sealed. */
export function useRaffleOnShow(): RaffleOnShow | null {
  const { scene, raffles, view: evening } = useEvening();
  const view = useMemo(() => raffleOnShow({ scene, raffles, view: evening }), [scene, raffles, evening]);
  const raffle = scene?.type === "raffle" ? raffles.at(scene.raffle - 1) : undefined;
  const proof = useRaffleLink(raffle?.host, view);
  return raffle && view ? { ...raffle, view, proof } : null;
}

/** Offers a raffle that is due before a game that is open. After a game, the main button does. */
export function DueRaffleNotice(): ReactElement | null {
  const { view, scene, raffles, press } = useEvening();
  const due = raffles.find(({ isDue }) => isDue);
  if (!due || scene || view.game.begun || view.game.over) return null;
  const draw = <Button onClick={() => press({ type: "scene", scene: { raffle: due.number } })}>Draw it now</Button>;
  return (
    <Notice action={draw}>
      <bdi>{due.title}</bdi> comes before this game.
    </Notice>
  );
}

interface RaffleSceneProps {
  raffle: RaffleOnShow;
  main: RefObject<HTMLElement | null>;
  speak: (line: Line) => void;
}

/** The draw, in place of the game on the caller's screen. */
export function RaffleScene({ raffle: { number, host, view, proof }, main, speak }: RaffleSceneProps): ReactElement {
  const { view: evening, press } = useEvening();
  const [preferences] = usePreferences(view.careHome);
  // The caller's own main button comes next, under the same finger or key.
  const back = { children: "Back to the game", onClick: () => press({ type: "scene", scene: null }, "main") };
  const style = accentStyle(evening.settings.branding);

  function showSeal(): void {
    press({ type: "scene", scene: { raffle: number, showsSeal: true } });
    main.current?.focus({ preventScroll: true });
  }

  return (
    <Desk {...{ host, view, proof, main, speak, style }} speaks={preferences.speak} onward={back}>
      {view.hidesSeal && <Button onClick={showSeal}>Show that the draw is fair</Button>}
      {view.over ? (
        !view.hidesSeal && (
          <Button onClick={() => press({ type: "open", panel: `raffle-${number}` })}>Certificate and proof</Button>
        )
      ) : (
        <Button {...back} />
      )}
    </Desk>
  );
}
