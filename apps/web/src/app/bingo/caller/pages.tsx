import { gameDraftsOf, readGames } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Panel, Row, Stack } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { Report } from "../report/report.tsx";
import { GamesEditor } from "../setup/games-editor.tsx";
import styles from "./caller.module.css";
import { PanelButton } from "./panel-button.tsx";
import { RecordButton, RecordHint } from "./record-download.tsx";

/** Changes the games that have not begun. */
export function PlanPage(): ReactElement {
  const { view, dispatch } = useEvening();
  const { game, settings } = view;
  const fixed = game.begun ? game.number : game.number - 1;
  const [games, setGames] = useState(() => gameDraftsOf(settings));

  function save(): void {
    const changed = readGames({ ...settings, games }).slice(fixed);
    dispatch({ type: "plan", games: [...settings.games.slice(0, fixed), ...changed] });
    dispatch({ type: "play-on" });
  }

  return (
    <Stack className={styles.page}>
      <Row>
        <PanelButton panel={null} autoFocus>
          Back without saving
        </PanelButton>
      </Row>
      <Panel title="The plan">
        <Hint>A game that has begun stays as it is. Any other can change, and a sealed one keeps its seal.</Hint>
        <Form onSubmit={save}>
          <GamesEditor games={games} fixed={fixed} settings={settings} least={game.number} onChange={setGames} />
          <Button type="submit" tone="primary" large>
            Save the plan
          </Button>
        </Form>
      </Panel>
    </Stack>
  );
}

/** The evening's report, with its record. */
export function ReportPage(): ReactElement {
  const { view, leave } = useEvening();
  return (
    <Stack className={styles.page}>
      <Row>
        <PanelButton panel={null} autoFocus>
          Back to the game
        </PanelButton>
        <RecordButton />
        <Button onClick={leave}>New evening</Button>
      </Row>
      <div className="screen-only">
        <RecordHint />
      </div>
      <Report view={view} />
    </Stack>
  );
}
