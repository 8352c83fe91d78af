import type { CountHeadsView, Player } from "@fairdraw/core/count-heads";
import { formatChance, formatCount, PLAYER_NAMES, say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import styles from "./scoreboard.module.css";

function Score({ view, player }: { view: CountHeadsView; player: Player }): ReactElement {
  const isLit = (view.result?.winner ?? view.player) === player;
  const heads = view.heads[player];
  return (
    <p className={classes(styles.score, isLit && styles.lit)}>
      {PLAYER_NAMES[player]} <strong>{formatCount(heads)}</strong> {heads === 1 ? "head" : "heads"}
    </p>
  );
}

/** Both scores, whose turn it is, and the exact chances from here. */
export function Scoreboard({ view }: { view: CountHeadsView }): ReactElement {
  const { result, round, settings, player, chances } = view;
  return (
    <section className={styles.scoreboard} aria-label="Score">
      <Score view={view} player="user" />
      <h2 className={classes(styles.turn, result && styles.verdict)}>
        <small>{result ? "Game over" : `Round ${formatCount(round)} of ${formatCount(settings.rounds)}`}</small>{" "}
        {result ? say({ code: "heads-winner", ...result }) : `${player === "user" ? "Your" : "Computer's"} turn`}
      </h2>
      <Score view={view} player="computer" />
      <div className={styles.bar} aria-hidden="true">
        {(["user", "tie", "computer"] as const).map((outcome) => (
          <span key={outcome} className={styles[outcome]} style={{ width: `${100 * chances[outcome]}%` }} />
        ))}
      </div>
      <ul className={styles.chances} aria-label="Exact chances from here">
        <li>
          You win <b>{formatChance(chances.user)}</b>
        </li>
        <li>
          Tie <b>{formatChance(chances.tie)}</b>
        </li>
        <li>
          Computer wins <b>{formatChance(chances.computer)}</b>
        </li>
      </ul>
    </section>
  );
}
