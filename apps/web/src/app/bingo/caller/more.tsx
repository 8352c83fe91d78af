import { unitOf } from "@fairdraw/core/bingo/evening";
import type { ReactElement, ReactNode } from "react";
import { usePreferences } from "@/browser/preferences.ts";
import { Button } from "@/ui/button.tsx";
import { Digits } from "@/ui/digits.tsx";
import { Checkbox } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Row, Stack } from "@/ui/layout.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { ProofLink } from "@/ui/proof-link.tsx";
import { EveningLink } from "../evening/evening-link.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { useProofLink } from "../room/proof.tsx";
import { nameInPlay } from "../room/wording.ts";
import styles from "./dialogs.module.css";
import { PanelButton } from "./panel-button.tsx";
import { RecordButton, RecordHint } from "./record-download.tsx";
import { keyHelp } from "./use-commands.ts";

/** Edits the list of the cards or books that are in play. */
export function CardsInPlay(): ReactElement {
  const { view, dispatch } = useEvening();
  function save(cards: string): void {
    dispatch({ type: "cards", cards });
    dispatch({ type: "play-on" });
  }
  const hint = `Optional, such as 1-200, 250. You are then warned of any other ${unitOf(view.settings)}, and can have hints.`;
  return (
    <LineForm
      name="cards"
      label={nameInPlay(view)}
      hint={hint}
      initial={view.game.cards}
      verb="Save"
      isPrimary
      onEnter={save}
    />
  );
}

/** The link that checks a finished game's draw, and the record that also covers its claims. */
export function ShareProof(): ReactElement {
  const link = useProofLink(useEvening().view) ?? "";
  return (
    <>
      <ProofLink label="Link that checks this draw" link={link} />
      <RecordButton />
      <RecordHint />
    </>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.group}>
      <h3>{title}</h3>
      <Row>{children}</Row>
    </div>
  );
}

/** What concerns the whole evening, and the keys. */
export function More({ onAskSeal }: { onAskSeal: (() => void) | null }): ReactElement {
  const { view, variant, canSetUp, canRemoveGame, unsaved, press, leave } = useEvening();
  const [preferences, prefer] = usePreferences();
  const { game, settings } = view;

  function showSeal(): void {
    onAskSeal?.();
    press({ type: "play-on" });
  }

  return (
    <Stack className={styles.more}>
      <Group title="The room">
        <PanelButton panel="scene">Welcome or interval</PanelButton>
        <PanelButton panel="live">Live room</PanelButton>
        {onAskSeal && !settings.cage && <Button onClick={showSeal}>Show that the draw is fair</Button>}
      </Group>
      <Group title={settings.set === null ? "The cards" : `The cards, from set ${settings.set}`}>
        <EveningLink path="/bingo/print/">Print cards</EveningLink>
        {game.can.cards && <PanelButton panel="cards">{nameInPlay(view)}</PanelButton>}
        {variant.playAlong && <PanelButton panel="board">Play along</PanelButton>}
      </Group>
      <Group title="The plan">
        <PanelButton panel="plan">Change the plan</PanelButton>
        <PanelButton panel="raffles">Raffles</PanelButton>
        <PanelButton panel="forecast">How long will it take?</PanelButton>
        {canSetUp && <Button onClick={() => press({ type: "set-up" })}>Back to the set-up</Button>}
        {canRemoveGame && <Button onClick={() => press({ type: "remove-game" })}>Remove game {game.number}</Button>}
      </Group>
      <Group title="The results">
        <PanelButton panel="report">Report</PanelButton>
        <PanelButton panel="accounts">Accounts</PanelButton>
        <RecordButton />
      </Group>
      <RecordHint />
      <Row className={styles.leave}>
        <Button onClick={leave}>New evening</Button>
        <Hint>
          {unsaved ? "This one is not saved: download its record first." : "This one stays under “Saved evenings”."}
        </Hint>
      </Row>
      <div>
        {!onAskSeal && game.sealed && game.seal && (
          <Folded title="The whole seal">
            <Digits text={game.seal} isSeal />
          </Folded>
        )}
        <Folded title="Keys">
          <dl className={styles.keys}>
            {keyHelp(variant).map(([key, action]) => (
              <div key={key}>
                <dt>{key}</dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
          <Checkbox label="Use these keys" value={preferences.keys} onChange={(keys) => prefer({ keys })} />
        </Folded>
      </div>
    </Stack>
  );
}
