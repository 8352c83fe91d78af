import type { GameView } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useEffect, useState } from "react";
import { showPrize } from "@/browser/amounts.ts";
import { Button } from "@/ui/button.tsx";
import { Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Row, Stack } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { WinList } from "./win-list.tsx";

function AwardByHand({ game }: { game: GameView }): ReactElement {
  const { view, variant, latest, dispatch } = useEvening();
  const [name, setName] = useState("");
  const [card, setCard] = useState("");
  const [stage, setStage] = useState(game.stageNumber);
  const stages = game.stages.map(({ pattern }, place) => ({ value: place + 1, label: pattern.title }));

  function award(): void {
    dispatch({ type: "award", game: game.number, name, stage, ...(card.trim() !== "" && { card }) });
  }

  // What was typed stays while the host is asked, and after a no.
  useEffect(() => {
    if (latest?.type !== "award") return;
    setName("");
    setCard("");
  }, [latest]);

  return (
    <Form onSubmit={award}>
      <Field label="Name" value={name} onChange={setName} name="name" />
      {view.settings.set !== null && (
        <Field label={`${variant.heading}'s id, if it has one`} value={card} onChange={setCard} name="card" />
      )}
      {stages.length > 1 && <Select label="Stage" options={stages} value={stage} onChange={setStage} />}
      <Button type="submit">Award the win</Button>
      <Hint>The record and the report say that it was awarded by hand.</Hint>
    </Form>
  );
}

/** One game's wins, to be put right by hand, and the way from one stage to another. */
function WinnersOfGame({ game }: { game: GameView }): ReactElement {
  const { view, press } = useEvening();
  const stages = game.stages.map((stage, place) => ({ stage, place }));

  return (
    <>
      {stages.map(({ stage, place }) => (
        <Stack key={place}>
          <h3>{[stage.pattern.title, showPrize(stage.prize, view.settings.currency)].filter(Boolean).join(" · ")}</h3>
          {stage.wins.length === 0 && <Hint>Nobody has won this.</Hint>}
          <WinList game={game.number} stage={stage} />
        </Stack>
      ))}
      <Folded title="Award a win by hand">
        <AwardByHand key={game.stageNumber} game={game} />
      </Folded>
      {(game.can["previous-stage"] || game.can["next-stage"]) && (
        <Row>
          {game.can["previous-stage"] && (
            <Button onClick={() => press({ type: "previous-stage" })}>
              Back to {game.stages[game.stageNumber - 2].pattern.title}
            </Button>
          )}
          {game.can["next-stage"] && (
            <Button onClick={() => press({ type: "next-stage" })}>
              No more claims: on to {game.stages[game.stageNumber].pattern.title}
            </Button>
          )}
        </Row>
      )}
    </>
  );
}

/** The winners of this game or, once there are several, of any. */
export function Winners(): ReactElement {
  const { view } = useEvening();
  const [chosen, setChosen] = useState(view.game.number);
  const games = view.games.map(({ number }) => ({ value: number, label: `Game ${number}` }));
  return (
    <>
      {games.length > 1 && <Select label="Winners of" options={games} value={chosen} onChange={setChosen} />}
      <WinnersOfGame key={chosen} game={view.games[chosen - 1]} />
    </>
  );
}
