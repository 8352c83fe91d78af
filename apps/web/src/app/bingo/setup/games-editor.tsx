import { attempt, range } from "@fairdraw/core/base";
import { patternIn, unusedLetters } from "@fairdraw/core/bingo/cards";
import {
  type AccountsReading,
  type Draft,
  encoreOfDraft,
  GAME_COUNT,
  type GameDraft,
  layoutOfDraft,
  prizeField,
  STAGE_COUNT,
  withGameMoved,
} from "@fairdraw/core/bingo/evening";
import type { Layout } from "@fairdraw/core/bingo/variants";
import { type CurrencyCode, isUnpriced, parseShare, percentOf, priced } from "@fairdraw/core/money";
import { listInWords } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { showAmount, showPrize } from "@/browser/amounts.ts";
import { PatternPicture } from "@/drawings/pattern-picture.tsx";
import { Button, PickButton } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox, Field } from "@/ui/field.tsx";
import { Columns, Hint, Row } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { noteOnPage } from "../room/wording.ts";
import styles from "./games-editor.module.css";
import { PatternPicker } from "./pattern-picker.tsx";

interface GamesEditorProps {
  games: GameDraft[];
  layout: Layout;
  /** Whether the balls come from a real cage, where none can be passed over. */
  cage: boolean;
  /** How many games have begun, and are left out. */
  fixed?: number;
  /** How many games there must be. */
  least?: number;
  onChange: (games: GameDraft[]) => void;
}

interface GameProps extends GamesEditorProps {
  /** Counted from 0. */
  place: number;
  /** Asks for a stage's pattern. A stage past the last is a new one. */
  onPick: (stage: number) => void;
}

/** What a typed prize comes to, if it is a share. */
function hintOnShare(typed: string, { cardTakings, rounding }: AccountsReading, currency: CurrencyCode): string | null {
  const share = attempt(() => parseShare(typed));
  if (!share.ok || !share.value) return null;
  const now = priced(share.value, cardTakings, rounding);
  const of = `${percentOf(now)}% of the card sales`;
  if (isUnpriced(now)) return `${of}, which you enter under Accounts.`;
  return `${of}: ${showPrize(now, currency)} of ${showAmount(cardTakings, currency)} so far.`;
}

function Game({ games, layout, cage, fixed = 0, least = 1, onChange, place, onPick }: GameProps): ReactElement {
  const game = games[place];
  const { stages } = game;
  const patterns = stages.map((stage) => patternIn(layout, stage.pattern));
  const unused = cage ? [] : unusedLetters(patterns);
  const { stock, figures } = useEvening();
  const pageNote = noteOnPage(stock, place + 1);
  const change = (part: Partial<GameDraft>): void => onChange(games.with(place, { ...game, ...part }));
  return (
    <fieldset className={styles.game}>
      <legend>Game {place + 1}</legend>
      {pageNote && <Hint>{pageNote}</Hint>}
      {range(0, stages.length - 1).map((stage) => (
        <Columns key={stage} least="16rem" className={styles.stage}>
          <PickButton className={styles.pattern} aria-haspopup="dialog" onClick={() => onPick(stage)}>
            <PatternPicture pattern={patterns[stage]} variant={layout} />
            <span>
              <b>{patterns[stage].title}</b> <small>Change the pattern</small>
            </span>
          </PickButton>
          <Field
            label={stages.length > 1 ? `Prize ${stage + 1}` : "Prize"}
            placeholder="25, 50%, a hamper, or nothing"
            hint={hintOnShare(stages[stage].prize, figures, stock.currency)}
            value={stages[stage].prize}
            onChange={(prize) => change({ stages: stages.with(stage, { ...stages[stage], prize }) })}
            name={prizeField(place, stage)}
            action={
              stages.length > 1 && (
                <Button
                  tone="quiet"
                  aria-label={`Remove stage ${stage + 1}`}
                  onClick={() => change({ stages: stages.toSpliced(stage, 1) })}
                >
                  Remove
                </Button>
              )
            }
          />
        </Columns>
      ))}
      {unused.length > 0 && (
        <Checkbox
          label={`Pass over the ${listInWords(unused)} balls, which cannot help`}
          value={game.passOver}
          onChange={(passOver) => change({ passOver })}
        />
      )}
      <Row>
        <Button tone="quiet" disabled={stages.length === STAGE_COUNT.max} onClick={() => onPick(stages.length)}>
          Add a stage
        </Button>
        {place > fixed && (
          <Button tone="quiet" onClick={() => onChange(withGameMoved(games, place, place - 1))}>
            Play earlier
          </Button>
        )}
        {games.length > least && (
          <Button tone="quiet" onClick={() => onChange(games.toSpliced(place, 1))}>
            Remove the game
          </Button>
        )}
      </Row>
    </fieldset>
  );
}

/** The list of games, each with its stages and their patterns and prizes. */
export function GamesEditor(props: GamesEditorProps): ReactElement {
  const { games, layout, fixed = 0, onChange } = props;
  const [picking, setPicking] = useState<{ place: number; stage: number } | null>(null);
  const picked = picking && games[picking.place].stages.at(picking.stage);

  function pick(pattern: string): void {
    if (!picking) return;
    const game = games[picking.place];
    const stages = game.stages.toSpliced(picking.stage, 1, { pattern, prize: picked?.prize ?? "" });
    onChange(games.with(picking.place, { ...game, stages }));
    setPicking(null);
  }

  return (
    <div className={styles.games}>
      {range(fixed, games.length - 1).map((place) => (
        <Game key={place} {...props} place={place} onPick={(stage) => setPicking({ place, stage })} />
      ))}
      <Row>
        <Button
          disabled={games.length === GAME_COUNT.max}
          onClick={() => onChange([...games, encoreOfDraft(games[games.length - 1])])}
        >
          Add a game
        </Button>
        <Hint>Each game is a new draw. Its stages are played one after another on that draw.</Hint>
      </Row>
      <Dialog open={picking !== null} title="Choose a pattern" onClose={() => setPicking(null)}>
        <PatternPicker layout={layout} current={picked?.pattern} onPick={pick} onCancel={() => setPicking(null)} />
      </Dialog>
    </div>
  );
}

/** The games of an evening that is being set up. */
export function DraftGames({ draft }: { draft: Draft }): ReactElement {
  const { edit } = useEvening();
  return (
    <GamesEditor
      games={draft.games}
      layout={layoutOfDraft(draft)}
      cage={draft.cage}
      onChange={(games) => edit({ games })}
    />
  );
}
