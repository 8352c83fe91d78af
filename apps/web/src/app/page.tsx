import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { classes, variables } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { PageFrame } from "@/frame/page-frame.tsx";
import { PAGES } from "@/frame/pages.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import styles from "./home.module.css";

const BALLS = [7, 22, 41, 53, 68];

/** Says what Fairdraw is, and shows each game as a picture that opens it. */
export default function HomePage(): ReactElement {
  return (
    <PageFrame>
      <Felt className={styles.hero}>
        <div className={styles.words}>
          <h1>
            Games night, with <em>nothing up its sleeve</em>
          </h1>
          <p>
            Fairdraw is bingo, raffles, cards and coins, where every draw can be replayed and checked. Call numbers, or
            your own words, clues, pictures and songs.
          </p>
          <Row>
            <ButtonLink path="/bingo/" tone="primary" large>
              Play bingo
            </ButtonLink>
            <ButtonLink path="/play/" large>
              Join a game
            </ButtonLink>
          </Row>
        </div>
        <div className={styles.balls} aria-hidden="true">
          {BALLS.map((number, place) => (
            <div key={number} style={variables({ "--place": place })}>
              <Ball variant={BALLS_75} number={number} />
            </div>
          ))}
        </div>
      </Felt>
      <ul className={styles.tiles}>
        {PAGES.map(({ path, name, summary, Picture }) => (
          <li key={path}>
            <a className={styles.tile} href={sitePath(path)}>
              <div className={classes("on-felt", styles.picture)}>
                <Picture />
              </div>
              <h2>{name}</h2>
              <p>{summary}</p>
            </a>
          </li>
        ))}
      </ul>
    </PageFrame>
  );
}
