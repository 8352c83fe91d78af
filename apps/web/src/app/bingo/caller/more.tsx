import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { CopyField } from "@/ui/copy-field.tsx";
import { Checkbox } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { PublicAddress } from "@/ui/public-address.tsx";
import { Digits } from "../room/digits.tsx";
import { useProofLink } from "../room/proof.tsx";
import { describeInPlay } from "../setup/card-options.tsx";
import type { KeptEvening } from "../storage/kept-evening.ts";
import type { Desk } from "./desk.ts";
import styles from "./dialogs.module.css";
import { RecordButton, RecordHint } from "./keepsakes.tsx";
import { MoveField } from "./move-field.tsx";
import type { Preferences } from "./preferences.ts";
import { KEY_HELP } from "./use-keys.ts";

/** Edits the list of the cards or books that are in play. */
export function CardsInPlay({ desk: { view, play, open } }: { desk: Desk }): ReactElement {
  function save(cards: string): void {
    play({ type: "cards", cards });
    open(null);
  }
  const words = describeInPlay(view.settings.bookPages !== null);
  return <MoveField name="cards" {...words} initial={view.game.cards} verb="Save" isPrimary onEnter={save} />;
}

/** The link that checks a finished game's draw, and the record that also covers its claims. */
export function ShareProof({ desk, kept }: { desk: Desk; kept: KeptEvening }): ReactElement {
  const link = useProofLink(desk.view) ?? "";
  return (
    <>
      <CopyField
        label="Link that checks this draw"
        text={link}
        hint={
          <a href={link} target="_blank" rel="noopener">
            Open it in a new tab
          </a>
        }
      />
      <PublicAddress />
      <RecordButton kept={kept} />
      <RecordHint kept={kept} />
    </>
  );
}

interface MoreProps {
  desk: Desk;
  kept: KeptEvening;
  preferences: Preferences;
  prefer: (change: Partial<Preferences>) => void;
  onLeave: () => void;
}

/** What concerns the whole evening, and the keys. */
export function More({ desk: { view, open }, kept, preferences, prefer, onLeave }: MoreProps): ReactElement {
  const { game, settings } = view;
  return (
    <>
      <Row>
        <Button onClick={() => open("report")}>Report</Button>
        <Button onClick={() => open("plan")}>Change the plan</Button>
        {game.can.cards && (
          <Button onClick={() => open("cards")}>{describeInPlay(settings.bookPages !== null).label}</Button>
        )}
        {settings.balls === 75 && <Button onClick={() => open("board")}>Play along</Button>}
        <RecordButton kept={kept} />
      </Row>
      <RecordHint kept={kept} />
      {settings.set !== null && (
        <p>
          The cards are from set <b>{settings.set}</b>.
        </p>
      )}
      {game.sealed && game.seal && (
        <Folded title="The whole seal">
          <Digits text={game.seal} isSeal />
        </Folded>
      )}
      <Folded title="Keys">
        <dl className={styles.keys}>
          {KEY_HELP.map(([key, action]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
        <Checkbox label="Use these keys" checked={preferences.keys} onChange={(keys) => prefer({ keys })} />
      </Folded>
      <Row>
        <Button onClick={onLeave}>New evening</Button>
        <Hint>
          {kept.shown().unsaved
            ? "This one is not saved: download its record first."
            : "This one stays under “Saved evenings”."}
        </Hint>
      </Row>
    </>
  );
}
