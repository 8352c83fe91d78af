import { LEVELS, type Level, type Sheet, sheetSeedOrFresh } from "@fairdraw/core/money/challenges";
import { freshCode } from "@fairdraw/core/random";
import { say } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Form, type Question, SEED_FIELD } from "../components/form.tsx";
import { Menu } from "../components/menu.tsx";
import { Notice, useMessages } from "../components/notice.tsx";
import { FILE_FIELD, PAPER_FIELD, pathFromField } from "../components/questions.tsx";
import { Screen } from "../components/screen.tsx";
import { unusedPath } from "../saving/unused-path.ts";
import { PupilScreen } from "./pupil-screen.tsx";

const ABOUT =
  "Ten challenges that check themselves. The same seed and level give the same ten here, on the site and on the " +
  "worksheet, so a whole class can share them.";

const ITEMS = LEVELS.map((level) => ({ level, title: say({ code: "challenge-level", level }) }));

interface LevelsProps {
  sheet: Sheet;
  onChange: (sheet: Sheet) => void;
  onStart: (sheet: Sheet) => void;
}

/** The levels to choose from, with a teacher's keys for the seed and the worksheet. */
function LevelsScreen({ sheet, onChange, onStart }: LevelsProps): ReactElement {
  const [form, setForm] = useState<Question | null>(null);
  const { message, tell } = useMessages();
  const open = (question: Question) => (): void => {
    tell();
    setForm(question);
  };
  const askSeed = open({
    fields: [{ ...SEED_FIELD, initial: sheet.seed }],
    action: "use it",
    onSubmit({ seed }) {
      onChange({ ...sheet, seed: sheetSeedOrFresh(seed) });
      setForm(null);
    },
  });
  const askFile = open({
    title: `The worksheet of level ${sheet.level}, with its answers`,
    fields: [{ ...FILE_FIELD, initial: `money-bag-level-${sheet.level}.pdf` }, PAPER_FIELD],
    action: "write",
    async onSubmit({ file, paper }) {
      const path = unusedPath(pathFromField(file));
      const { writeWorksheet } = await import("./worksheet-file.ts");
      tell(await writeWorksheet(path, sheet, { paper }));
      setForm(null);
    },
  });
  const keys = [
    { keys: ["s"], label: "seed", help: "Type the seed that the class shares", run: askSeed },
    { keys: ["w"], label: "worksheet", help: "Write this level's worksheet and its answers as a PDF", run: askFile },
  ];
  const bottom = form ? <Form {...form} onCancel={() => setForm(null)} /> : <Notice message={message} />;
  return (
    <Screen title="Money bag challenges" about={ABOUT} keys={keys} seed={sheet.seed} bottom={bottom} spaced>
      <Text>Ten challenges with quarters, dimes, nickels and pennies. Choose a level.</Text>
      <Menu
        items={ITEMS}
        initial={LEVELS.indexOf(sheet.level)}
        onMark={(place) => onChange({ ...sheet, level: LEVELS[place] })}
        onChoose={({ level }) => onStart({ ...sheet, level })}
      />
      <Text dimColor>{say({ code: "challenge-rule", level: sheet.level })}</Text>
    </Screen>
  );
}

/** The money bag's challenges. With a level they start at once. */
export function ChallengesScreen({ seed, level }: { seed?: string; level?: Level }): ReactElement {
  const [sheet, setSheet] = useState<Sheet>(() => ({ seed: seed ?? freshCode(), level: level ?? 1 }));
  const [isStarted, setIsStarted] = useState(level !== undefined);
  const start = (chosen: Sheet): void => {
    setSheet(chosen);
    setIsStarted(true);
  };
  if (!isStarted) return <LevelsScreen sheet={sheet} onChange={setSheet} onStart={start} />;
  return <PupilScreen key={sheet.level} sheet={sheet} onGoOn={start} onBack={() => setIsStarted(false)} />;
}
