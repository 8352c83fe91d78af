import { parseWholeNumber, tidy } from "@fairdraw/core/base";
import type { CallerAction } from "@fairdraw/core/bingo/caller";
import { STAGE_COUNT, type Win } from "@fairdraw/core/bingo/evening";
import { parseBall, parseBalls } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import type { Field, Question } from "../../../components/form.tsx";
import { Ask, FILE_FIELD, pathFromField } from "../../../components/questions.tsx";
import { useKeys } from "../../../keyboard/use-keys.tsx";
import { LeaveQuestion } from "../common/leave-question.tsx";
import { type CallerHandle, useCaller } from "../common/use-caller.ts";
import { TurnDownQuestion } from "../live/phone-claims.tsx";
import { claimByDigit, type StartTyping } from "./caller-keys.ts";

type Answers = Record<string, string>;

interface PromptProps {
  /** The start of the answer, if a key that belongs to it opened the question. */
  typed: string;
  startTyping: StartTyping;
  onSavedElsewhere: () => void;
}

const NAME_FIELD: Field<"name"> = { name: "name", label: "Winner's name", width: 30, freeText: true };

/** Asks for a winner's name. */
export function nameQuestion({ variant, dispatch }: CallerHandle, win: Win, game?: number): Question {
  const { number, name, card } = win;
  return {
    action: "keep",
    fields: [{ ...NAME_FIELD, initial: name, hint: card ? `${variant.noun} ${card}` : `win ${number}` }],
    onSubmit: (answers) => dispatch({ type: "name", win: number, name: answers.name, game }),
  };
}

function awardQuestion({ view: { game, games, settings }, variant, dispatch }: CallerHandle): Question {
  const checked = game.check?.type === "card" ? game.check.card.id : "";
  const card = { name: "card", label: `${variant.heading} id`, initial: checked, hint: "if it has one" };
  const stage = { name: "stage", label: "Stage", initial: String(game.stageNumber) };
  return {
    action: "award",
    fields: [
      NAME_FIELD,
      ...(settings.set ? [card] : []),
      ...(games.some(({ stages }) => stages.length > 1) ? [stage] : []),
      ...(game.number > 1 ? [{ name: "game", label: "Game", initial: String(game.number) }] : []),
    ],
    onSubmit: ({ name, card = "", stage = "1", game: typed = "1" }) => {
      const number = parseWholeNumber(typed, { name: "The game", min: 1, max: game.number, field: "game" });
      const rule = { ...STAGE_COUNT, name: "The stage", max: games[number - 1].stages.length, field: "stage" };
      const place = { game: number, stage: parseWholeNumber(stage, rule) };
      return dispatch({ type: "award", name, card: tidy(card) || undefined, ...place });
    },
  };
}

function questionOf(caller: CallerHandle, { typed, onSavedElsewhere }: PromptProps): Question | undefined {
  const { view, variant, open, dispatch } = caller;
  const { game, stage, settings } = view;
  const begun = { initial: typed, begun: true };
  const ask = (action: string, fields: Field<string>[], move: (answers: Answers) => CallerAction): Question => ({
    action,
    fields,
    onSubmit: (answers) => dispatch(move(answers)),
  });
  const max = game.calls.length + (open === "insert" ? 1 : 0);
  const callField = (name: string, label: string): Field<string> => ({
    name,
    label,
    initial: String(max),
    hint: `1 to ${max}`,
  });
  const callIn = (answers: Answers, field: string): number =>
    parseWholeNumber(answers[field], { name: "The call", min: 1, max, field });
  // A list's item is typed as what stands on the card, which may be long and hold any character.
  const [item, itemField] = variant.showsText ? ["square", { width: 54, freeText: true }] : ["ball", {}];
  const call = callField("call", "Call number");
  switch (open) {
    case "word": {
      const field = { name: "word", label: "Lucky word", width: 22, freeText: true };
      return ask("keep", [field], ({ word }) => ({ type: "word", word }));
    }
    case "ball": {
      const field = { name: "ball", label: `Call ${game.calls.length + 1}`, ...itemField, ...begun };
      return ask("call", [field], ({ ball }) => ({ type: "call", ball: parseBall(ball, variant) }));
    }
    case "correct":
    case "insert":
      return ask(
        open,
        [call, { name: "ball", label: `${open === "insert" ? "Missed" : "Right"} ${item}`, ...itemField }],
        (answers) => ({
          type: open,
          call: callIn(answers, "call"),
          ball: parseBall(answers.ball, variant),
        }),
      );
    case "remove":
      return ask(open, [call], (answers) => ({ type: open, call: callIn(answers, "call") }));
    case "swap":
      return ask(open, [call, callField("other", "Other call")], (answers) => ({
        type: open,
        call: callIn(answers, "call"),
        other: callIn(answers, "other"),
      }));
    case "claim": {
      const field = { name: "card", label: `${variant.heading} id`, hint: "its number and letter", ...begun };
      return ask("check", [field], ({ card }) => ({ type: "claim", card }));
    }
    case "read-back": {
      const label = variant.showsText ? "Squares, as a; b; c" : "Numbers read back";
      const field = { name: "ball", label, width: 54, ...itemField, ...begun };
      return ask("check", [field], ({ ball }) => ({ type: "read-back", numbers: parseBalls(ball, variant) }));
    }
    case "cards": {
      const label = settings.bookPages === null ? "Cards in play" : "Books in play";
      const field = { name: "cards", label, initial: game.cards, begun: true, width: 40, hint: "empty for all" };
      return ask("keep", [field], ({ cards }) => ({ type: "cards", cards }));
    }
    case "accept":
      return ask("award", [{ ...NAME_FIELD, hint: "may be empty" }], ({ name }) => ({ type: "accept", name }));
    case "award":
      return awardQuestion(caller);
    case "name": {
      const winners = stage.wins.filter((win) => win.sharesPrize);
      return nameQuestion(caller, winners.findLast((win) => win.name === "") ?? winners[winners.length - 1]);
    }
    case "save": {
      const onSubmit = ({ file }: Answers): unknown => caller.hosted.saveAs(pathFromField(file)).then(onSavedElsewhere);
      return { action: "save", fields: [FILE_FIELD], onSubmit };
    }
    default:
      return undefined;
  }
}

/** The last call for claims, before a stage or the game closes. A digit starts one. */
function LastCall({ startTyping }: PromptProps): ReactElement {
  const caller = useCaller();
  const { open, view, press, back } = caller;
  const claim = claimByDigit(caller, startTyping);
  useKeys([claim], { level: "prompt" });
  if (open === "end") {
    const question = `End the game${view.game.seal === null || !caller.footnote ? "" : " and show its seed"}? No claim can be checked afterwards.`;
    return <Confirm question={question} onYes={() => press({ type: "end" })} onNo={back} />;
  }
  return (
    <Confirm
      question="Any other claims, before this stage closes?"
      onYes={() => claim.run("")}
      onNo={() => press({ type: "close-stage" })}
      onCancel={back}
    />
  );
}

/** The question that is open at the foot of the caller. */
export function CallerPrompt(props: PromptProps): ReactElement | undefined {
  const caller = useCaller();
  const { open, hosted, back } = caller;
  if (open === "other-claims" || open === "end") return <LastCall {...props} />;
  if (open === "turn-down") return <TurnDownQuestion />;
  if (open === "leave") return <LeaveQuestion />;
  const question = questionOf(caller, props);
  // Closing would answer no to what the caller asks next.
  const close = (): void => (hosted.caller.snapshot().question ? undefined : back());
  return question && <Ask key={open} question={question} onClose={close} />;
}
