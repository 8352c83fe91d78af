import type { CountHeadsView, Player } from "@fairdraw/core/count-heads";
import { formatChance, formatCount, PLAYER_NAMES, say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { FittedText } from "@/drawings/face.tsx";
import styles from "./scoreboard.module.css";

/** A team's name, or a line that has one, as large as its place allows. */
export function Banner({ text }: { text: string }): ReactElement {
  return (
    <span className={styles.banner}>
      <FittedText text={text} />
    </span>
  );
}

function headline({ result, teams, player }: CountHeadsView): string {
  if (result) return say({ code: "heads-winner", ...result, teams });
  if (teams) return `To play: ${teams[player]}`;
  return `${player === "user" ? "Your" : "Computer's"} turn`;
}

function Score({ view, player }: { view: CountHeadsView; player: Player }): ReactElement {
  const isLit = (view.result?.winner ?? view.player) === player;
  const heads = view.heads[player];
  return (
    <p className={classes(styles.score, view.teams && styles[`${player}Team`], isLit && styles.lit)}>
      {view.teams ? <Banner text={view.teams[player]} /> : PLAYER_NAMES[player]} <strong>{formatCount(heads)}</strong>{" "}
      {heads === 1 ? "head" : "heads"}
    </p>
  );
}

/** Both scores, whose turn it is, and the exact chances from here. */
export function Scoreboard({ view }: { view: CountHeadsView }): ReactElement {
  const { result, round, settings, teams, chances } = view;
  const toWin = (side: Player, label: string): ReactElement => (
    <li>
      {teams && <span className="unseen">{teams[side]}: </span>}
      {teams ? "Chance to win" : label} <b>{formatChance(chances[side])}</b>
    </li>
  );
  return (
    <section className={styles.scoreboard} aria-label="Score">
      <Score view={view} player="user" />
      <h2 className={classes(styles.turn, result && styles.verdict)}>
        <small>{result ? "Game over" : `Round ${formatCount(round)} of ${formatCount(settings.rounds)}`}</small>{" "}
        {teams ? <Banner text={headline(view)} /> : headline(view)}
      </h2>
      <Score view={view} player="computer" />
      <div className={styles.bar} aria-hidden="true">
        {(["user", "tie", "computer"] as const).map((outcome) => (
          <span key={outcome} className={styles[outcome]} style={{ width: `${100 * chances[outcome]}%` }} />
        ))}
      </div>
      <ul className={styles.chances} aria-label="Exact chances from here">
        {toWin("user", "You win")}
        <li>
          Tie <b>{formatChance(chances.tie)}</b>
        </li>
        {toWin("computer", "Computer wins")}
      </ul>
    </section>
  );
}
