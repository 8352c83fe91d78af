import { parseBalls } from "@fairdraw/core/bingo/variants";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useRef } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { Ball } from "@/drawings/ball.tsx";
import { PatternPicture } from "@/drawings/pattern-picture.tsx";
import { InTheRoom } from "@/language/in-the-room.tsx";
import { useWords } from "@/language/words.tsx";
import { Button } from "@/ui/button.tsx";
import { Row, Stack } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { accentStyle } from "../room/accent.ts";
import { CallTile } from "../room/call-tile.tsx";
import { CheckedCard, Verdict } from "../room/checked-card.tsx";
import { describeGoal, nameReadBack } from "../room/wording.ts";
import styles from "./dialogs.module.css";
import { PanelButton } from "./panel-button.tsx";
import { WinList } from "./win-list.tsx";

/** Takes a card's id, or the numbers that are read back from it. */
function ClaimField(): ReactElement {
  const { view, variant, verdict, open, dispatch } = useEvening();
  const isById = open === "claim";
  const field = useRef<HTMLElement>(null);
  const shared = { ref: field, autoFocus: true, verb: "Check", isPrimary: !verdict };

  // A digit starts the next claim, wherever the last button left the focus.
  useWindowEvent("keydown", ({ key, target }) => {
    if (/^\d$/.test(key) && !(target instanceof HTMLInputElement)) field.current?.focus();
  });

  return (
    <div>
      {isById ? (
        <LineForm
          {...shared}
          name="card"
          label={`${variant.heading}'s id`}
          hint="Its number and letter, such as 417B."
          autoCapitalize="characters"
          onEnter={(card) => dispatch({ type: "claim", card })}
        />
      ) : (
        <LineForm
          key="read-back"
          {...shared}
          name="ball"
          label={nameReadBack(variant)}
          hint={
            variant.showsText
              ? "With semicolons between them, such as pear; ice cream."
              : "With spaces between them, such as 7 22 54."
          }
          onEnter={(text) => dispatch({ type: "read-back", numbers: parseBalls(text, variant) })}
        />
      )}
      {view.game.can.claim && (
        <PanelButton panel={isById ? "read-back" : "claim"} tone="quiet">
          {isById ? `No id? Have the ${nameReadBack(variant).toLowerCase()}` : `Check by the ${variant.noun}'s id`}
        </PanelButton>
      )}
    </div>
  );
}

function Paused(): ReactElement {
  const words = useWords();
  return (
    <p>
      {words.say("game-is-paused")} {describeGoal(useEvening().view, words)}
    </p>
  );
}

/** Checks one claim after another. Once the stage is won, its ways out answer whether anyone else has a claim. */
export function Claim(): ReactElement {
  const { view, variant, calls, verdict, press } = useEvening();
  const { game, stage } = view;
  const isReadBack = verdict?.check.type === "read-back";
  const next = game.stages.at(game.stageNumber);
  return (
    <>
      <div className={styles.checking} style={variables({ "--card-shape": variant.grid.columns / variant.grid.rows })}>
        <Stack>
          <ClaimField />
          <InTheRoom room={view.settings} role="status">
            {verdict && <Verdict verdict={verdict} />}
          </InTheRoom>
          {verdict?.offer && (
            <Button
              tone={isReadBack && verdict.tone === "open" ? "primary" : "plain"}
              onClick={() => press({ type: "accept" }, "accept")}
            >
              {say(verdict.offer.label)}
            </Button>
          )}
          <WinList game={game.number} stage={stage} />
        </Stack>
        <InTheRoom
          room={view.settings}
          className={classes("on-felt", styles.checked, !verdict && styles.waiting)}
          style={accentStyle(view.settings.branding)}
        >
          {verdict ? (
            <CheckedCard check={verdict.check} calls={game.calls} variant={variant} />
          ) : (
            <>
              <Row centred>
                {variant.showsText ? (
                  <div className={styles.call}>
                    <CallTile call={calls.at(-1)} />
                  </div>
                ) : (
                  <Ball number={game.calls.at(-1) ?? null} variant={variant} />
                )}
                <PatternPicture pattern={stage.pattern} variant={variant} />
              </Row>
              <Paused />
            </>
          )}
        </InTheRoom>
      </div>
      <Row className={styles.answers}>
        {stage.won && <h3 className={styles.question}>Any other claims?</h3>}
        <PanelButton panel={null}>Play on</PanelButton>
        {stage.won && (
          <Button tone="primary" onClick={() => press({ type: "close-stage" })}>
            No more claims: {next ? `on to ${next.pattern.title}` : "end the game"}
          </Button>
        )}
      </Row>
    </>
  );
}
