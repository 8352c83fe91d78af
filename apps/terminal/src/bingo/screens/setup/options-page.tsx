import { parseSiteAddress, parseWholeNumber } from "@fairdraw/core/base";
import { type Draft, PACE } from "@fairdraw/core/bingo/evening";
import { parseLanguage } from "@fairdraw/core/languages";
import { parseCurrency } from "@fairdraw/core/money";
import type { ReactElement } from "react";
import { type Field, Form, SEED_FIELD } from "../../../components/form.tsx";
import { languageField } from "../../../components/language-field.ts";
import { parseYesOrNo, pathFromField } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import { checkLogo, readLogo } from "../../../saving/read-logo.ts";
import { useCaller } from "../common/use-caller.ts";

const ABOUT =
  "With a real cage you type each ball in. A late claim is one made after a further ball was called. A typed seed " +
  "replays a game, but can be guessed, so its seal proves nothing. Proof links and phones' cards open the site that is named here.";

type Name =
  | "title"
  | "language"
  | "careHome"
  | "cage"
  | "currency"
  | "lateClaims"
  | "pace"
  | "site"
  | "seed"
  | "sponsor"
  | "accent"
  | "logo";

/** Stands in the field for a logo that the evening holds, whose file may be long gone. */
const SAME_LOGO = "(as it is)";

/** The settings that most hosts leave alone. */
export function OptionsPage({ draft }: { draft: Draft }): ReactElement {
  const { pace, site, setSite, dispatch, back } = useCaller();
  const { sponsor, accent, logo = "" } = draft.branding ?? {};
  const fields: Field<Name>[] = [
    { name: "title", label: "Title", initial: draft.title, width: 40, freeText: true },
    { name: "cage", label: "Real cage", initial: draft.cage ? "yes" : "no", hint: "yes to type the balls in" },
    { name: "currency", label: "Currency", initial: draft.currency, hint: "a code such as EUR, or a name to look up" },
    { name: "lateClaims", label: "Late claims", initial: draft.lateClaims ? "yes" : "no", hint: "yes if they count" },
    { name: "pace", label: "Pace", initial: String(pace), hint: "seconds between automatic calls" },
    { name: "site", label: "Site", initial: site, hint: "for links", width: 40, freeText: true },
    { ...SEED_FIELD, initial: draft.seed },
    languageField(draft.language),
    {
      name: "careHome",
      label: "Care home",
      initial: draft.careHome ? "yes" : "no",
      hint: "yes for large print and short, slow games",
    },
    { name: "sponsor", label: "Sponsor", initial: sponsor, hint: "a line on paper", width: 40, freeText: true },
    { name: "accent", label: "Accent", initial: accent, hint: "a colour on paper, such as #1f6f50" },
    { name: "logo", label: "Logo", initial: logo && SAME_LOGO, hint: "a PNG or JPEG file", width: 40, freeText: true },
  ];
  const logoIn = (typed: string): string =>
    typed === SAME_LOGO ? logo : typed.trim() && readLogo(pathFromField(typed));
  const keep = async (answers: Record<Name, string>): Promise<void> => {
    const [seconds, address] = [parseWholeNumber(answers.pace, PACE), parseSiteAddress(answers.site)];
    const changes = {
      title: answers.title,
      language: parseLanguage(answers.language),
      careHome: parseYesOrNo(answers.careHome, "careHome"),
      cage: parseYesOrNo(answers.cage, "cage"),
      currency: parseCurrency(answers.currency),
      lateClaims: parseYesOrNo(answers.lateClaims, "lateClaims"),
      seed: answers.seed,
      branding: { sponsor: answers.sponsor, accent: answers.accent.trim(), logo: logoIn(answers.logo) },
    };
    if (changes.branding.logo !== logo) await checkLogo(changes.branding.logo);
    dispatch({ type: "edit", changes, strict: true });
    // A care home brings its own pace, unless another was typed.
    if (seconds !== pace) dispatch({ type: "pace", seconds });
    setSite(address);
    back();
  };
  return (
    <Screen title="Bingo › Options" about={ABOUT} spaced>
      <Form fields={fields} action="keep" onSubmit={keep} onCancel={back} />
    </Screen>
  );
}
