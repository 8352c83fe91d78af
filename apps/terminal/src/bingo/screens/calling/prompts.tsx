import { parseWholeNumber, tidy } from "@fairdraw/core/base";
import { cardNoun, parseBall, parseBalls } from "@fairdraw/core/bingo/cards";
import { type Move, STAGE_COUNT, type Win } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { type ReactElement, useContext } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { type Field, Form } from "../../../components/form.tsx";
import { SessionContext } from "../../../components/session.ts";
import { FILE_FIELD, pathFromField } from "../file-field.ts";
import type { Desk, Prompt } from "./use-desk.ts";

type Answers = Record<string, string>;

interface Question {
  action: string;
  fields: Field<string>[];
  answer: (answers: Answers) => void;
}

const NAME_FIELD: Field<"name"> = { name: "name", label: "Winner's name", width: 30, freeText: true };

/** Asks for a winner's name. */
export function nameQuestion({ view, play }: Desk, { number, name, card }: Win, game?: number): Question {
  return {
    action: "keep",
    fields: [
      { ...NAME_FIELD, initial: name, hint: card ? `${cardNoun(view.settings.balls)} ${card}` : `win ${number}` },
    ],
    answer: (answers) => play({ type: "name", win: number, name: answers.name }, game),
  };
}

function awardQuestion({ view: { game, games, settings }, play, hideCheck }: Desk): Question {
  const checked = game.check?.type === "card" ? game.check.card.id : "";
  const card = { name: "card", label: "Card id", initial: checked, hint: "if it has one" };
  const stage = { name: "stage", label: "Stage", initial: String(game.stageNumber) };
  return {
    action: "award",
    fields: [
      { ...NAME_FIELD, hint: "may be empty" },
      ...(settings.set ? [card] : []),
      ...(games.some(({ stageNumber }) => stageNumber > 1) ? [stage] : []),
      ...(game.number > 1 ? [{ name: "game", label: "Game", initial: String(game.number) }] : []),
    ],
    answer: ({ name, card = "", stage = "1", game: typed = "1" }) => {
      const number = parseWholeNumber(typed, { name: "The game", min: 1, max: game.number, field: "game" });
      const rule = { ...STAGE_COUNT, name: "The stage", max: games[number - 1].stageNumber, field: "stage" };
      play({ type: "award", name, card: tidy(card) || undefined, stage: parseWholeNumber(stage, rule) }, number);
      hideCheck();
    },
  };
}

function questionOf(prompt: Exclude<Prompt, "other-claims" | "end" | "leave">, desk: Desk): Question {
  const { game, stage, settings } = desk.view;
  const { balls } = settings;
  const ask = (action: string, fields: Field<string>[], move: (answers: Answers) => Move): Question => ({
    action,
    fields,
    answer: (answers) => desk.play(move(answers)),
  });
  switch (prompt) {
    case "word":
      return ask("keep", [{ name: "word", label: "Lucky word", width: 22, freeText: true }], ({ word }) => ({
        type: "word",
        word,
      }));
    case "ball": {
      const field = { name: "ball", label: `Call ${game.calls.length + 1}`, initial: desk.opened.typed, begun: true };
      return ask("call", [field], ({ ball }) => ({ type: "call", ball: parseBall(ball, balls) }));
    }
    case "correct": {
      const rule = { name: "The call to correct", min: 1, max: game.calls.length, field: "call" };
      const call = { name: "call", label: "Call number", initial: String(rule.max), hint: `1 to ${rule.max}` };
      return ask("correct", [call, { name: "ball", label: "Right ball" }], (answers) => ({
        type: "correct",
        call: parseWholeNumber(answers.call, rule),
        ball: parseBall(answers.ball, balls),
      }));
    }
    case "claim":
      return ask("check", [{ name: "card", label: "Card id", hint: "its number and letter" }], ({ card }) => ({
        type: "claim",
        card,
      }));
    case "read-back":
      return ask("check", [{ name: "ball", label: "Numbers read back", width: 54 }], ({ ball }) => ({
        type: "read-back",
        numbers: parseBalls(ball, balls),
      }));
    case "cards": {
      const label = settings.bookPages === null ? "Cards in play" : "Books in play";
      const field = { name: "cards", label, initial: game.cards, begun: true, width: 40, hint: "empty for all" };
      return ask("keep", [field], ({ cards }) => ({ type: "cards", cards }));
    }
    case "award":
      return awardQuestion(desk);
    case "name": {
      const winners = stage.wins.filter((win) => win.sharesPrize);
      return nameQuestion(desk, winners.findLast((win) => win.name === "") ?? winners[winners.length - 1]);
    }
    case "save":
      return {
        action: "save",
        fields: [FILE_FIELD],
        answer: ({ file }) => {
          desk.change(() => desk.evening.saveAs(pathFromField(file)));
          desk.tell(`Saving in ${printable(desk.evening.path ?? "")} from now on.`);
        },
      };
  }
}

/** A question as a form, which closes once it is answered. */
export function Ask({ question, onClose }: { question: Question; onClose: () => void }): ReactElement {
  const submit = (answers: Answers): void => {
    question.answer(answers);
    onClose();
  };
  return <Form fields={question.fields} action={question.action} onSubmit={submit} onCancel={onClose} />;
}

/** The question that is open at the foot of the caller. */
export function CallerPrompt({ prompt, desk }: { prompt: Prompt; desk: Desk }): ReactElement {
  const { goHome } = useContext(SessionContext);
  const { can, seal } = desk.view.game;
  const close = (): void => desk.open();
  const playAndClose = (move: Move): void => {
    close();
    desk.tryTo(() => desk.play(move));
  };
  if (prompt === "other-claims") {
    return (
      <Confirm
        question="Any other claims, before this stage closes?"
        onYes={() => desk.open({ prompt: can.claim ? "claim" : "read-back" })}
        onNo={() => (can["next-stage"] ? playAndClose({ type: "next-stage" }) : desk.open({ prompt: "end" }))}
        onCancel={close}
      />
    );
  }
  if (prompt === "end") {
    const question = `End the game${seal === null ? "" : " and show its seed"}? No claim can be checked afterwards.`;
    return <Confirm question={question} onYes={() => playAndClose({ type: "end" })} onNo={close} />;
  }
  if (prompt === "leave") {
    const state = desk.evening.saveFailure ? "The last moves are NOT saved." : "The evening is saved.";
    return <Confirm question={`${state} Leave it for the menu?`} onYes={() => goHome?.()} onNo={close} />;
  }
  return <Ask key={prompt} question={questionOf(prompt, desk)} onClose={close} />;
}
