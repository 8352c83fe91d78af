import { InputError } from "@fairdraw/core/base";
import { LANGUAGES } from "@fairdraw/core/languages";
import { formatPrize } from "@fairdraw/core/money";
import { countOf, printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { readerLocale } from "../../components/amounts.ts";
import type { Question } from "../../components/form.tsx";
import { LinesTyping } from "../../components/lines-typing.tsx";
import { Menu, type MenuItem } from "../../components/menu.tsx";
import { Notice, useMessages } from "../../components/notice.tsx";
import { Pager } from "../../components/pager.tsx";
import { Ask } from "../../components/questions.tsx";
import { Screen } from "../../components/screen.tsx";
import { COLOURS } from "../../components/theme.ts";
import { readingLines, termsLines } from "../text/wording.ts";
import { namesQuestion, optionsQuestion, ticketsQuestion } from "./questions.ts";
import { useRaffle } from "./use-raffle.ts";

const ABOUT =
  "Enter numbered tickets or names, and the prizes. A prize is a few words, an amount, or a share of the takings such " +
  "as 50%. The seal then covers them all, so that nothing can be added, dropped or reordered.";
const ENTRIES_LISTED = 200;

/** A line of the set-up's menu, which opens a page or a form, or does something at once. */
export interface SetUpChoice extends MenuItem {
  does: "names" | "prizes" | "terms" | Question | (() => void);
}

function TermsPage({ onBack }: { onBack: () => void }): ReactElement {
  const raffle = useRaffle();
  const { host, title, word, wait, reading, refusal } = raffle;
  const seal = (): void => {
    host.press({ type: "seal" });
    if (word && host.view()) host.press({ type: "word", word });
  };
  const canSeal = !wait && !(reading.settings instanceof InputError);
  const advice = wait ?? (canSeal ? "If all this is right, press Enter to seal it." : "Go back, and put that right.");
  return (
    <Screen
      title={`${title} › What was read`}
      about={ABOUT}
      keys={[{ keys: ["enter"], label: "seal", when: canSeal, run: seal }]}
      bottom={<Notice message={{ text: refusal ?? advice, refused: refusal !== null }} />}
      onBack={onBack}
    >
      <Pager lines={termsLines(raffle, ENTRIES_LISTED)} height={18} />
    </Screen>
  );
}

function choicesOf(raffle: ReturnType<typeof useRaffle>): SetUpChoice[] {
  const { draft, reading, currency } = raffle;
  const prizes = reading.prizes.slice(0, 20).map((prize) => formatPrize(prize, currency, readerLocale()));
  const ranges = draft.source === "tickets" && draft.tickets.trim().slice(0, 80).replace(/\s*\n/g, ", ");
  const options = [
    draft.language && draft.language !== "en" && LANGUAGES[draft.language].inEnglish,
    draft.once && "one win each",
    draft.price && `${draft.price} a ticket`,
    draft.seed && "a typed seed",
  ];
  const people = draft.source === "names" && countOf(reading.people, "person", "people");
  const choices: SetUpChoice[] = [
    { title: "Numbered tickets", summary: ranges || "Ranges in colours", does: ticketsQuestion(raffle) },
    { title: "Names from a file", summary: people || "Text or CSV", does: namesQuestion(raffle) },
    { title: "Type or paste names", does: "names" },
    { title: "Prizes", summary: prizes.join("; ") || "None yet", does: "prizes" },
    {
      title: "Options",
      summary: options.filter(Boolean).join(", ") || "Title, price, win only once",
      does: optionsQuestion(raffle),
    },
    { title: "Check and seal", summary: "See what was read, then start", does: "terms" },
  ];
  return choices.map((choice) => ({ ...choice, summary: printable(choice.summary ?? "") }));
}

/** The entries, the prizes and the options of a raffle, with what they come to. */
export function SetUpPage({ more }: { more: readonly SetUpChoice[] }): ReactElement {
  const raffle = useRaffle();
  const { host, title, draft, reading, refusal, unsaved, onLeave } = raffle;
  const [open, setOpen] = useState<Exclude<SetUpChoice["does"], () => void>>();
  const { message, tryTo } = useMessages();
  const close = (): void => setOpen(undefined);
  if (open === "terms") return <TermsPage onBack={close} />;
  if (open === "names" || open === "prizes") {
    const change = (text: string): void =>
      host.press({ type: "edit", changes: open === "names" ? { source: "names", names: text } : { prizes: text } });
    const parts = open === "names" ? { what: "a name", tab: "from name to count" } : { what: "a prize" };
    return (
      <Screen title={`${title} › ${open === "names" ? "Names" : "Prizes"}`} about={ABOUT}>
        <LinesTyping {...parts} text={draft[open]} onChange={change} onDone={close} />
      </Screen>
    );
  }
  if (open) {
    return (
      <Screen title={title} about={ABOUT} spaced>
        <Ask question={open} onClose={close} />
      </Screen>
    );
  }

  const choices = [...choicesOf(raffle), ...more];
  const [mistake] = Object.values(reading.mistakes);
  const hasEntries = reading.tickets + reading.problems.length > 0;
  const next = hasEntries
    ? draft.prizes.trim() === "" && reading.problems.length === 0
      ? "prizes"
      : "terms"
    : choices[0].does;
  const problem = unsaved ?? refusal ?? mistake?.message;
  return (
    <Screen
      title={title}
      status={unsaved ? "NOT SAVED" : undefined}
      about={ABOUT}
      bottom={<Notice message={message ?? (problem ? { text: problem, refused: true } : null)} lines={3} />}
      onBack={onLeave}
    >
      <Box borderStyle="round" borderColor={COLOURS.frame} paddingX={1} marginTop={1}>
        <Menu
          items={choices}
          initial={choices.findIndex(({ does }) => does === next)}
          onChoose={({ does }) => tryTo(() => (typeof does === "function" ? does() : setOpen(does)))}
        />
      </Box>
      <Box flexDirection="column" paddingX={1}>
        {(hasEntries ? readingLines(raffle) : []).slice(0, 5).map((line) => (
          <Text key={line} wrap="truncate">
            {line}
          </Text>
        ))}
      </Box>
    </Screen>
  );
}
