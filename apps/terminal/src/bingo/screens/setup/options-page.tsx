import { InputError, tidy } from "@fairdraw/core/base";
import { parseBallCount } from "@fairdraw/core/bingo/cards";
import { BingoEvening, checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { CURRENCY_CODES, parseCurrency } from "@fairdraw/core/money";
import { quote } from "@fairdraw/core/words";
import { Box } from "ink";
import type { ReactElement } from "react";
import { type Field, Form } from "../../../components/form.tsx";
import { Screen } from "../../../components/screen.tsx";
import { SEED_FIELD } from "../../../components/seed-form.tsx";
import { readPreferences } from "../../read-flags.ts";
import type { SetupPageProps } from "./setup.ts";

const ABOUT =
  "With a real cage you type each ball in. A late claim is one made after a further ball was called. A typed seed " +
  "replays a game, but can be guessed, so its seal proves nothing. Proof links open the site that is named here.";

type Name = "title" | "balls" | "cage" | "currency" | "lateClaims" | "pace" | "site" | "seed";

function parseYesOrNo(text: string, field: Name): boolean {
  if (/^(y|yes|n|no)$/i.test(tidy(text))) return /^y/i.test(tidy(text));
  throw new InputError(`Answer yes or no, not ${quote(text)}.`, field);
}

/** The settings that most hosts leave alone. */
export function OptionsPage({ setup, onChange, onBack }: SetupPageProps): ReactElement {
  const { settings, preferences } = setup;
  const fields: Field<Name>[] = [
    { name: "title", label: "Title", initial: settings.title, width: 40, freeText: true },
    {
      name: "balls",
      label: "Balls",
      initial: String(settings.balls),
      hint: "75 or 90; a change starts the games afresh",
    },
    { name: "cage", label: "Real cage", initial: settings.cage ? "yes" : "no", hint: "yes to type the balls in" },
    { name: "currency", label: "Currency", initial: settings.currency, hint: CURRENCY_CODES.join(" ") },
    {
      name: "lateClaims",
      label: "Late claims",
      initial: settings.lateClaims ? "yes" : "no",
      hint: "yes if they count",
    },
    { name: "pace", label: "Pace", initial: String(preferences.pace), hint: "seconds between automatic calls" },
    { name: "site", label: "Site", initial: preferences.site, hint: "for proof links", width: 40, freeText: true },
    { ...SEED_FIELD, initial: setup.seed },
  ];
  const keep = (answers: Record<Name, string>): void => {
    const balls = parseBallCount(answers.balls);
    const seed = answers.seed.trim() === "" ? undefined : answers.seed;
    const changed = checkEveningSettings({
      ...settings,
      title: answers.title,
      balls,
      cage: parseYesOrNo(answers.cage, "cage"),
      currency: parseCurrency(answers.currency),
      lateClaims: parseYesOrNo(answers.lateClaims, "lateClaims"),
      games: balls === settings.balls ? settings.games : undefined,
    });
    const checked = new BingoEvening(changed, { seed }).view().settings;
    onChange({ settings: checked, preferences: readPreferences(answers), seed });
    onBack();
  };
  return (
    <Screen title="Bingo › Options" about={ABOUT}>
      <Box paddingTop={1}>
        <Form fields={fields} action="keep" onSubmit={keep} onCancel={onBack} />
      </Box>
    </Screen>
  );
}
