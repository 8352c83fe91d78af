import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { classes, variables } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { JOBS, type Job, pathOf } from "@/frame/jobs.ts";
import { PageFrame } from "@/frame/page-frame.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import styles from "./home.module.css";
import { BingoPicture, CardsPicture, CashPicture, CoinsPicture, LabPicture, RafflePicture } from "./home-pictures.tsx";

const BALLS = [7, 22, 41, 53, 68];

interface TileProps {
  job: Job;
  picture: ReactElement;
  /** A page of the job that its first page does not lead to. */
  also?: ReactElement;
  children: string;
}

function Tile({ job, picture, also, children }: TileProps): ReactElement {
  return (
    <li>
      <a className={styles.tile} href={sitePath(pathOf(job))}>
        <div className={classes("on-felt", styles.picture)}>{picture}</div>
        <div className={styles.caption}>
          <h2>{job.name}</h2>
          <p>{children}</p>
        </div>
      </a>
      {also && <p className={styles.also}>{also}</p>}
    </li>
  );
}

/** Says what Fairdraw is, and shows each job as a picture that opens it. */
export default function HomePage(): ReactElement {
  return (
    <PageFrame>
      <Felt className={styles.hero}>
        <div className={styles.words}>
          <h1>
            Games night, with <em>nothing up its sleeve</em>
          </h1>
          <p>Fairdraw is bingo, raffles, cards and coins, where every draw can be replayed and checked.</p>
          <Row className={styles.ways}>
            <ButtonLink path="/bingo/" tone="primary" large>
              {JOBS.bingo.name}
            </ButtonLink>
            <Row>
              Have a room code? <ButtonLink path="/play/">Join a game</ButtonLink>
            </Row>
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
      <ul className={styles.leading}>
        <Tile job={JOBS.bingo} picture={<BingoPicture />}>
          Numbers, words, pictures or songs, with cards on paper or phones.
        </Tile>
        <Tile job={JOBS.raffle} picture={<RafflePicture />}>
          From numbered tickets or a list of names, with a proof for anyone who asks.
        </Tile>
        <Tile job={JOBS.coins} picture={<CoinsPicture />}>
          Chance with Count Heads, and making change with the money bag.
        </Tile>
      </ul>
      <ul className={styles.others}>
        <Tile job={JOBS.cards} picture={<CardsPicture />}>
          Deal poker, see who won, get the odds.
        </Tile>
        <Tile job={JOBS.cash} picture={<CashPicture />}>
          What to keep, bank and pay out.
        </Tile>
        <Tile
          job={JOBS.check}
          picture={<LabPicture />}
          also={<a href={sitePath("/lab/")}>Or test a shuffle in the lab</a>}
        >
          Replay a game from its proof.
        </Tile>
      </ul>
    </PageFrame>
  );
}
