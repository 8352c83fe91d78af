import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Panel, Row, Stack } from "@/ui/layout.tsx";
import { Report } from "../report/report.tsx";
import { draftOf, gamesOf } from "../setup/draft.ts";
import { GamesEditor } from "../setup/games-editor.tsx";
import type { KeptEvening } from "../storage/kept-evening.ts";
import styles from "./caller.module.css";
import type { Desk } from "./desk.ts";
import { RecordButton, RecordHint } from "./keepsakes.tsx";

interface SheetProps {
  desk: Desk;
  kept: KeptEvening;
}

/** It takes the focus, since the button that opened its page is gone. */
function BackButton({ desk, label }: { desk: Desk; label: string }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <Button ref={button} onClick={() => desk.open(null)}>
      {label}
    </Button>
  );
}

/** Changes the games that have not begun. */
export function PlanSheet({ desk, kept }: SheetProps): ReactElement {
  const { game, settings } = desk.view;
  const fixed = game.begun ? game.number : game.number - 1;
  const [games, setGames] = useState(() => draftOf(settings).games);

  function save(): void {
    kept.replan([...settings.games.slice(0, fixed), ...gamesOf(games, settings.currency).slice(fixed)]);
    desk.open(null);
  }

  return (
    <Stack className={styles.page}>
      <Row>
        <BackButton desk={desk} label="Back without saving" />
      </Row>
      <Panel title="The plan">
        <Hint>A game that has begun stays as it is. Any other can change, and a sealed one keeps its seal.</Hint>
        <Form onSubmit={save}>
          {(errorFor) => (
            <>
              <GamesEditor
                {...{ games, fixed, errorFor }}
                settings={settings}
                least={game.number}
                onChange={setGames}
              />
              <Button type="submit" tone="primary" large>
                Save the plan
              </Button>
            </>
          )}
        </Form>
      </Panel>
    </Stack>
  );
}

/** The evening's report, with its record. */
export function ReportSheet({ desk, kept, onLeave }: SheetProps & { onLeave: () => void }): ReactElement {
  return (
    <Stack className={styles.page}>
      <Row>
        <BackButton desk={desk} label="Back to the game" />
        <RecordButton kept={kept} />
        <Button onClick={onLeave}>New evening</Button>
      </Row>
      <div className={styles.screenOnly}>
        <RecordHint kept={kept} />
      </div>
      <Report view={desk.view} />
    </Stack>
  );
}
