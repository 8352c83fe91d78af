import { type GameDraft, gameDraftsOf, readGames, withShareAmounts } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { type StorageKey, useStored } from "@/browser/storage.ts";
import { classes } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Panel, Row, Stack } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Accounts } from "../accounts/accounts.tsx";
import { CashBoxLink } from "../evening/cash-box-link.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { ClaimsBar } from "../live/claims-bar.tsx";
import { Report } from "../report/report.tsx";
import { GamesEditor } from "../setup/games-editor.tsx";
import styles from "./caller.module.css";
import { QuestionDialog } from "./dialogs.tsx";
import { PanelButton } from "./panel-button.tsx";
import { RecordButton, RecordHint } from "./record-download.tsx";

const stage = z.object({ pattern: z.string(), prize: z.string() });

/** A change of plan as it is typed. It holds only for the evening and plan that `basis` describes. */
const TYPED_PLAN: StorageKey<{ basis: string; games: GameDraft[] } | null> = {
  name: "fairdraw/bingo-typed-plan/1",
  schema: z.object({ basis: z.string(), games: z.array(z.object({ stages: z.array(stage), passOver: z.boolean() })) }),
  fallback: null,
};

/** Changes the games that have not begun. */
export function PlanPage(): ReactElement {
  const { view, variant, tab, dispatch } = useEvening();
  const { game, settings } = view;
  const fixed = game.begun ? game.number : game.number - 1;
  const basis = JSON.stringify([tab.id, fixed, withShareAmounts(settings.games)]);
  const { value: typed, store } = useStored(TYPED_PLAN);
  const games = typed?.basis === basis ? typed.games : gameDraftsOf(settings);

  function close(): void {
    store(null);
    dispatch({ type: "play-on" });
  }

  function save(): void {
    const changed = readGames({ ...settings, games }).slice(fixed);
    dispatch({ type: "plan", games: [...settings.games.slice(0, fixed), ...changed] });
    close();
  }

  return (
    <Stack className={styles.page}>
      <Row>
        <Button autoFocus onClick={close}>
          Back without saving
        </Button>
      </Row>
      <ClaimsBar />
      <Panel title="The plan">
        <Hint>A game that has begun stays as it is. Any other can change, and a sealed one keeps its seal.</Hint>
        <Form onSubmit={save}>
          <GamesEditor
            games={games}
            fixed={fixed}
            layout={variant}
            cage={settings.cage}
            least={game.number}
            onChange={(games) => store({ basis, games })}
          />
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
        <PanelButton panel="accounts">Accounts</PanelButton>
        <RecordButton />
        <Button onClick={leave}>New evening</Button>
      </Row>
      <ClaimsBar />
      <div className="screen-only">
        <RecordHint />
      </div>
      <Report view={view} cashBox={<CashBoxLink />} />
    </Stack>
  );
}

/** The evening's accounts and its statement. */
export function AccountsPage(): ReactElement {
  const { draft, unsaved, press } = useEvening();
  return (
    <Stack className={classes(styles.page, styles.wide)}>
      <Row className="screen-only">
        <Button autoFocus onClick={() => press({ type: "open", panel: null })}>
          Back to the {draft ? "set-up" : "game"}
        </Button>
        {!draft && <PanelButton panel="report">Report</PanelButton>}
      </Row>
      {unsaved && !draft && (
        <Notice tone="error" action={<RecordButton />}>
          {unsaved}, so the latest changes are not saved.
        </Notice>
      )}
      <ClaimsBar />
      <Accounts />
      <QuestionDialog />
    </Stack>
  );
}
