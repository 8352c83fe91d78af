import { describeDrum, type RaffleSnapshot, type RaffleView } from "@fairdraw/core/raffle";
import { printable, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../components/confirm.tsx";
import type { Question } from "../../components/form.tsx";
import { Menu } from "../../components/menu.tsx";
import { Notice } from "../../components/notice.tsx";
import { Ask } from "../../components/questions.tsx";
import { Screen } from "../../components/screen.tsx";
import type { KeyBinding } from "../../keyboard/keyboard.ts";
import { describeProgress, prizeLine } from "../text/wording.ts";
import { salesQuestion, saveQuestion, wordQuestion } from "./questions.ts";
import { Reveal, useReveal } from "./reveal.tsx";
import { useRaffle } from "./use-raffle.ts";

const ABOUT =
  "A secret seed fixes the order of the tickets, and the seal covers it with the entries and the prizes. If a winner is " +
  "absent, a redraw takes the next ticket, and the record shows both. Ending shows the seed, so that anyone can check.";
const EARLIER_SHOWN = 4;

function WholeSeal({ view }: { view: RaffleView }): ReactElement {
  const { words, footnote } = useRaffle();
  const { say, tell } = words;
  return (
    <Box flexDirection="column" paddingTop={1} rowGap={1}>
      <Text>{tell(describeDrum(view))}</Text>
      {footnote ? (
        <>
          <Text>
            {view.sealed ? `${say("raffle-sealed-heading")}. ${say("raffle-seal-photo")}` : say("raffle-typed-meaning")}
          </Text>
          <Text bold>{view.seal}</Text>
          {view.can.word && <Text>{say("call-out-a-word")}</Text>}
        </>
      ) : (
        <Text bold>{say("raffle-tickets-ready")}</Text>
      )}
    </Box>
  );
}

function Asked({ title, effects }: NonNullable<RaffleSnapshot["question"]>): ReactElement {
  const { press } = useRaffle().host;
  const answer = (yes: boolean) => (): void => press({ type: "answer", yes });
  return (
    <>
      <Notice message={{ text: effects.map(say).join(" ") }} lines={3} />
      <Confirm question={say(title)} onYes={answer(true)} onNo={answer(false)} />
    </>
  );
}

function Earlier({ view: { prizes, latest } }: { view: RaffleView }): ReactElement {
  const { words } = useRaffle();
  const lines = prizes.flatMap((it, place) =>
    it.winner && place + 1 !== latest?.prize ? prizeLine(it, place, words) : [],
  );
  return (
    <Box flexDirection="column">
      {lines.slice(-EARLIER_SHOWN).map((line) => (
        <Text key={line} dimColor wrap="truncate">
          {line}
        </Text>
      ))}
    </Box>
  );
}

/** Draws a sealed raffle, prize by prize. */
export function DrawPage({ view }: { view: RaffleView }): ReactElement {
  const raffle = useRaffle();
  const { host, title, alone, question, refusal, unsaved, words, footnote, onLeave } = raffle;
  const { prizes, latest, can } = view;
  const [form, setForm] = useState<Question>();
  const [isListing, setListing] = useState(false);
  const beats = useReveal(latest?.draws ?? 0);
  const frame = {
    title,
    about: ABOUT,
    status: unsaved ? "NOT SAVED" : describeProgress(view),
    footnote,
  };
  if (isListing) {
    const redraw = (place: number): void => {
      setListing(false);
      if (prizes[place].winner) host.press({ type: "redraw", prize: place + 1 });
    };
    const items = prizes.map((prize, place) => ({ title: prizeLine(prize, place, words) }));
    return (
      <Screen {...frame} spaced onBack={() => setListing(false)}>
        <Text dimColor>Enter draws a prize again, if its winner is absent.</Text>
        <Menu items={items} height={15} numbered={false} onChoose={(_, place) => redraw(place)} />
      </Screen>
    );
  }

  const next = prizes.find(({ winner }) => !winner);
  const others: KeyBinding[] = [
    { keys: ["w"], label: footnote && "lucky word", when: can.word, run: () => setForm(wordQuestion(raffle)) },
    {
      keys: ["r"],
      label: "redraw",
      help: "The winner is absent: draw this prize again",
      when: can.redraw,
      run: () => host.press({ type: "redraw" }),
    },
    { keys: ["l"], label: "list", help: "All the prizes and winners", run: () => setListing(true) },
    {
      keys: ["b"],
      label: "set up",
      help: "Break the seal, and change the set-up",
      when: can.word,
      run: () => host.press({ type: "set-up" }),
    },
    { keys: ["t"], help: "Correct the price or the takings", when: !alone, run: () => setForm(salesQuestion(raffle)) },
    {
      keys: ["s"],
      help: "Save in a new file from now on",
      when: Boolean(alone),
      run: () => setForm(saveQuestion(raffle)),
    },
    { keys: ["e"], label: "end", help: "End the raffle, and show its seed", run: () => host.press({ type: "end" }) },
  ];
  const draw = { keys: [" "], label: "draw", when: can.draw, run: () => host.press({ type: "draw" }, "draw") };
  const coming = can.draw
    ? words.say("next-prize", { prize: printable(next?.prize ?? "") })
    : "Nothing is left to draw. Press e to end the raffle.";
  const failure = unsaved && `${unsaved}${alone ? " Press s to save elsewhere." : ""}`;
  const problem = refusal ?? failure;
  const notice = <Notice message={{ text: problem ?? coming, refused: problem !== null }} />;
  return (
    <Screen
      {...frame}
      keys={[draw, ...others]}
      bottom={
        question ? <Asked {...question} /> : form ? <Ask question={form} onClose={() => setForm(undefined)} /> : notice
      }
      onBack={onLeave}
    >
      {latest ? (
        <Box flexDirection="column" paddingTop={1} rowGap={1}>
          <Reveal latest={latest} prize={prizes[latest.prize - 1].prize} beats={beats} words={words} />
          {!form && <Earlier view={view} />}
        </Box>
      ) : (
        <WholeSeal view={view} />
      )}
    </Screen>
  );
}
