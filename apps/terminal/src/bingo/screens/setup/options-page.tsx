import { InputError, parseSiteAddress, parseWholeNumber, tidy } from "@fairdraw/core/base";
import { type Draft, PACE } from "@fairdraw/core/bingo/evening";
import { parseVariant, VARIANTS } from "@fairdraw/core/bingo/variants";
import { CURRENCY_CODES, parseCurrency } from "@fairdraw/core/money";
import { listInWords, quote } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { type Field, Form, SEED_FIELD } from "../../../components/form.tsx";
import { Screen } from "../../../components/screen.tsx";
import { useCaller } from "../common/use-caller.ts";

const ABOUT =
  "With a real cage you type each ball in. A late claim is one made after a further ball was called. A typed seed " +
  "replays a game, but can be guessed, so its seal proves nothing. Proof links and phones' cards open the site that is named here.";

const BALL_COUNTS = VARIANTS.map(({ count }) => count);
const BALLS_HINT = `${listInWords(BALL_COUNTS, "or")}; each keeps its own games`;

type Name = "title" | "balls" | "cage" | "currency" | "lateClaims" | "pace" | "site" | "seed";

function parseYesOrNo(text: string, field: Name): boolean {
  if (/^(y|yes|n|no)$/i.test(tidy(text))) return /^y/i.test(tidy(text));
  throw new InputError(`Answer yes or no, not ${quote(text)}.`, field);
}

/** The settings that most hosts leave alone. */
export function OptionsPage({ draft }: { draft: Draft }): ReactElement {
  const { pace, site, setSite, dispatch, back } = useCaller();
  const fields: Field<Name>[] = [
    { name: "title", label: "Title", initial: draft.title, width: 40, freeText: true },
    { name: "balls", label: "Balls", initial: String(draft.balls), hint: BALLS_HINT },
    { name: "cage", label: "Real cage", initial: draft.cage ? "yes" : "no", hint: "yes to type the balls in" },
    { name: "currency", label: "Currency", initial: draft.currency, hint: CURRENCY_CODES.join(" ") },
    { name: "lateClaims", label: "Late claims", initial: draft.lateClaims ? "yes" : "no", hint: "yes if they count" },
    { name: "pace", label: "Pace", initial: String(pace), hint: "seconds between automatic calls" },
    { name: "site", label: "Site", initial: site, hint: "for links", width: 40, freeText: true },
    { ...SEED_FIELD, initial: draft.seed },
  ];
  const keep = (answers: Record<Name, string>): void => {
    const [seconds, address] = [parseWholeNumber(answers.pace, PACE), parseSiteAddress(answers.site)];
    const changes = {
      title: answers.title,
      balls: parseVariant(answers.balls).kind.balls,
      cage: parseYesOrNo(answers.cage, "cage"),
      currency: parseCurrency(answers.currency),
      lateClaims: parseYesOrNo(answers.lateClaims, "lateClaims"),
      seed: answers.seed,
    };
    dispatch({ type: "edit", changes, strict: true });
    dispatch({ type: "pace", seconds });
    setSite(address);
    back();
  };
  return (
    <Screen title="Bingo › Options" about={ABOUT} spaced>
      <Form fields={fields} action="keep" onSubmit={keep} onCancel={back} />
    </Screen>
  );
}
