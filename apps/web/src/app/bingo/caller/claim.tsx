import { parseBalls } from "@fairdraw/core/bingo/cards";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { type ReactElement, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { Ball } from "@/drawings/ball.tsx";
import { PatternPicture } from "@/drawings/pattern-picture.tsx";
import { Button } from "@/ui/button.tsx";
import { Row, Stack } from "@/ui/layout.tsx";
import { CheckedCard, Verdict } from "../room/checked-card.tsx";
import { describeGoal } from "../room/wording.ts";
import type { Desk } from "./desk.ts";
import styles from "./dialogs.module.css";
import { MoveField } from "./move-field.tsx";
import { useOnce } from "./use-once.ts";
import { WinList } from "./win-list.tsx";

/** What the host may do about a check that gave no win by itself. */
function Ruling({ desk: { view, press } }: { desk: Desk }): ReactElement | null {
  const { check } = view.game;
  const { once } = useOnce();
  if (check?.type === "read-back" && check.notCalled.length === 0) {
    return (
      <Button
        tone={check.numbers.length >= check.needed ? "primary" : "plain"}
        onClick={once(() => press({ type: "award" }))}
      >
        They make the pattern: award the win
      </Button>
    );
  }
  if (
    check?.type !== "card" ||
    view.stage.wins.some((win) => win.card === check.card.id && win.status === "standing")
  ) {
    return null;
  }
  const card = check.card.id;
  if (check.verdict === "not-in-play") {
    return <Button onClick={once(() => press({ type: "claim", card, overrule: true }))}>Overrule and accept it</Button>;
  }
  if (check.verdict !== "late" && check.verdict !== "withdrawn") return null;
  return <Button onClick={once(() => press({ type: "award", card }))}>Award it anyway</Button>;
}

/** The ways out of a claim. Once a stage is won, they answer the question whether anyone else has a claim. */
function Closing({ desk: { view, press, open } }: { desk: Desk }): ReactElement {
  const { game, stage } = view;
  const isWon = stage.won;
  const next = game.stages.at(game.stageNumber);

  function nextStage(): void {
    open(null);
    press({ type: "next-stage" });
  }

  return (
    <Row className={styles.answers}>
      {isWon && <h3 className={styles.question}>Any other claims?</h3>}
      <Button onClick={() => open(null)}>Play on</Button>
      {isWon && (
        <Button tone="primary" onClick={next ? nextStage : (): void => open("end")}>
          No more claims: {next ? `on to ${next.pattern.title}` : "end the game"}
        </Button>
      )}
    </Row>
  );
}

/** Checks a card by its id, or the numbers that are read back from it. */
export function Claim({ desk }: { desk: Desk }): ReactElement {
  const { view, play } = desk;
  const { game, stage, settings } = view;
  const { check, calls } = game;
  const { balls } = settings;
  const [isById, setIsById] = useState(game.can.claim && check?.type !== "read-back");
  const [winsBefore, setWinsBefore] = useState(check ? 0 : stage.wins.length);

  function readBack(text: string): void {
    play({ type: "read-back", numbers: parseBalls(text, balls) });
    setWinsBefore(stage.wins.length);
  }

  return (
    <>
      <div className={styles.checking}>
        <Stack>
          <div>
            {isById ? (
              <MoveField
                autoFocus
                name="card"
                label="Card's id"
                hint="Its number and letter, such as 417B."
                verb="Check"
                isPrimary={!check}
                autoCapitalize="characters"
                onEnter={(card) => play({ type: "claim", card })}
              />
            ) : (
              <MoveField
                key="read-back"
                autoFocus
                name="ball"
                label="Numbers read back"
                hint="With spaces between them, such as 7 22 54."
                verb="Check"
                isPrimary={!check}
                onEnter={readBack}
              />
            )}
            {game.can.claim && (
              <Button tone="quiet" onClick={() => setIsById(!isById)}>
                {isById ? "No id? Have the numbers read back" : "Check by the card's id"}
              </Button>
            )}
          </div>
          <div role="status">{check && <Verdict check={check} balls={balls} />}</div>
          {(check?.type !== "read-back" || stage.wins.length === winsBefore) && <Ruling desk={desk} />}
          <WinList desk={desk} stage={stage} />
        </Stack>
        <div className={classes("on-felt", styles.checked, !check && styles.waiting)}>
          {check ? (
            <CheckedCard check={check} calls={calls} balls={balls} />
          ) : (
            <>
              <Row centred>
                <Ball number={calls.at(-1) ?? null} variant={variantOf({ balls })} />
                <PatternPicture pattern={stage.pattern} variant={variantOf(stage.pattern)} />
              </Row>
              <p>The game is paused. {describeGoal(view)}</p>
            </>
          )}
        </div>
      </div>
      <Closing desk={desk} />
    </>
  );
}
