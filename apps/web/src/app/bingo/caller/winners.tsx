import { formatPrize } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Row, Stack } from "@/ui/layout.tsx";
import type { Desk } from "./desk.ts";
import { useOnce } from "./use-once.ts";
import { WinList } from "./win-list.tsx";

function AwardByHand({ desk: { view, play } }: { desk: Desk }): ReactElement {
  const { game, settings } = view;
  const [name, setName] = useState("");
  const [card, setCard] = useState("");
  const [stage, setStage] = useState(String(game.stageNumber));
  const { once } = useOnce();
  const stages = game.stages
    .slice(0, game.stageNumber)
    .map(({ pattern }, place) => ({ value: String(place + 1), label: pattern.title }));

  function award(): void {
    play({ type: "award", name, stage: Number(stage), ...(card.trim() !== "" && { card }) });
    setName("");
    setCard("");
  }

  return (
    <Form onSubmit={once(award)}>
      {(errorFor) => (
        <>
          <Field label="Name" value={name} onChange={setName} error={errorFor("name")} />
          {settings.set !== null && (
            <Field label="Card's id, if it has one" value={card} onChange={setCard} error={errorFor("card")} />
          )}
          {stages.length > 1 && <Select label="Stage" options={stages} value={stage} onChange={setStage} />}
          <Button type="submit">Award the win</Button>
          <Hint>The record and the report say that it was awarded by hand.</Hint>
        </>
      )}
    </Form>
  );
}

/** One game's wins, to be put right by hand, and the way from one stage to another. */
function WinnersOfGame({ desk }: { desk: Desk }): ReactElement {
  const { game, settings } = desk.view;
  const reached = game.stages.slice(0, game.stageNumber).map((stage, place) => ({ stage, place }));

  function goTo(type: "next-stage" | "previous-stage"): void {
    desk.open(null);
    desk.press({ type });
  }

  return (
    <>
      {reached.map(({ stage, place }) => (
        <Stack key={place}>
          <h3>{[stage.pattern.title, formatPrize(stage.prize, settings.currency)].filter(Boolean).join(" · ")}</h3>
          {stage.wins.length === 0 && <Hint>Nobody has won this.</Hint>}
          <WinList desk={desk} stage={stage} />
        </Stack>
      ))}
      <Folded title="Award a win by hand">
        <AwardByHand desk={desk} />
      </Folded>
      {(game.can["previous-stage"] || game.can["next-stage"]) && (
        <Row>
          {game.can["previous-stage"] && (
            <Button onClick={() => goTo("previous-stage")}>
              Back to {game.stages[game.stageNumber - 2].pattern.title}
            </Button>
          )}
          {game.can["next-stage"] && (
            <Button onClick={() => goTo("next-stage")}>
              No more claims: on to {game.stages[game.stageNumber].pattern.title}
            </Button>
          )}
        </Row>
      )}
    </>
  );
}

/** The desk as it would be if one of the evening's games were the current one. */
function turnedTo(desk: Desk, number: number): Desk {
  const game = desk.view.games[number - 1];
  return {
    ...desk,
    view: { ...desk.view, game, stage: game.stages[game.stageNumber - 1] },
    play: (move) => desk.play(move, number),
    press: (move) => desk.press(move, number),
  };
}

/** The winners of this game or, once there are several, of any. */
export function Winners({ desk }: { desk: Desk }): ReactElement {
  const [chosen, setChosen] = useState(String(desk.view.game.number));
  const games = desk.view.games.map(({ number }) => ({ value: String(number), label: `Game ${number}` }));
  return (
    <>
      {games.length > 1 && <Select label="Winners of" options={games} value={chosen} onChange={setChosen} />}
      <WinnersOfGame key={chosen} desk={turnedTo(desk, Number(chosen))} />
    </>
  );
}
