import { countdown, type Scene } from "@fairdraw/core/bingo/caller";
import { patternIn } from "@fairdraw/core/bingo/cards";
import type { Branding, EveningView } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { formatPrize } from "@fairdraw/core/money";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { FittedText } from "@/drawings/face.tsx";
import { PatternPicture } from "@/drawings/pattern-picture.tsx";
import { useWords } from "@/language/words.tsx";
import { Logo, Sponsor } from "./branding.tsx";
import { type Invitation, JoinPoster } from "./invitation.tsx";
import type { Greeting } from "./projector-channel.ts";
import styles from "./scenes.module.css";

const MOST_STAGES_SHOWN = 3;

/** Present while a live room takes new players. */
interface Inviting {
  invitation?: Invitation | null;
}

function Poster(props: Inviting & { name: string; branding?: Branding; children: ReactNode }): ReactElement {
  const { name, branding, invitation, children } = props;
  return (
    <div className={styles.holder}>
      <div className={styles.wall}>
        <section className={styles.poster} aria-label={name}>
          <Logo branding={branding} />
          {children}
          <Sponsor branding={branding} />
        </section>
        {invitation && <JoinPoster {...invitation} />}
      </div>
    </div>
  );
}

/** What the room sees as it comes in. It fills its parent. */
export function WelcomeScreen({ title, branding, invitation }: Greeting & Inviting): ReactElement {
  const { say } = useWords();
  return (
    <Poster name={say("scene-welcome")} branding={branding} invitation={invitation}>
      <p className={styles.lead}>{say("welcome-to")}</p>
      <h2 className={styles.title}>
        <FittedText text={title || "Bingo"} />
      </h2>
    </Poster>
  );
}

function Countdown({ endsAt }: { endsAt: number }): ReactElement {
  const { say } = useWords();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <h2 className={styles.lead}>{say(now < endsAt ? "scene-interval" : "take-your-seats")}</h2>
      <p className={styles.countdown} role="timer" aria-label={say("time-left")}>
        {countdown(endsAt, now)}
      </p>
    </>
  );
}

/** The game that follows or, in the middle of one, what is left of it. */
function NextGame({ view: { game, settings } }: { view: EveningView }): ReactElement | null {
  const { say, tell, titleOf, locale } = useWords();
  const number = game.over ? game.number + 1 : game.number;
  const stages = settings.games.at(number - 1)?.stages.slice(game.over ? 0 : game.stageNumber - 1);
  if (!stages) return null;
  const variant = variantOf(settings);
  const shown = stages.slice(0, MOST_STAGES_SHOWN).map((stage, place) => ({
    place,
    pattern: patternIn(variant, stage.pattern),
    prize: formatPrize(stage.prize, settings.currency, locale, tell),
  }));
  return (
    <div className={styles.next}>
      <h3>{say(game.begun && !game.over ? "back-to-game" : "next-game-is", { game: number })}</h3>
      <ul>
        {shown.map(({ place, pattern, prize }) => (
          <li key={place}>
            <PatternPicture pattern={pattern} variant={variant} />
            <p>
              {titleOf(pattern)} <strong dir="auto">{prize}</strong>
            </p>
          </li>
        ))}
      </ul>
      {stages.length > shown.length && <p>{say("more-stages", { count: stages.length - shown.length })}</p>}
    </div>
  );
}

/** The welcome, the interval or the wait for a raffle's seal, in place of the room's view of a game. */
export function SceneScreen({ scene, view, invitation }: Inviting & { scene: Scene; view: EveningView }): ReactElement {
  const { title, branding } = view.settings;
  const { say } = useWords();
  if (scene.type === "welcome") return <WelcomeScreen title={title} branding={branding} invitation={invitation} />;
  if (scene.type === "raffle") {
    return (
      <Poster name={say("scene-raffle")} branding={branding} invitation={invitation}>
        <p className={styles.lead}>{say("raffle-tickets-ready")}</p>
        <h2 className={styles.title}>
          <FittedText text={say("scene-raffle")} />
        </h2>
      </Poster>
    );
  }
  return (
    <Poster name={say("scene-interval")} branding={branding} invitation={invitation}>
      <Countdown key={scene.endsAt} endsAt={scene.endsAt} />
      <NextGame view={view} />
    </Poster>
  );
}
