import { InputError } from "@fairdraw/core/base";
import type { RaffleDraft, RaffleHost, RaffleSnapshot } from "@fairdraw/core/raffle";
import { say } from "@fairdraw/core/words";

/**
 * Changes a raffle's draft as a form or a line does: wholly, or not at all.
 * @throws {@link InputError} if one of the changed fields is then wrong.
 */
export async function editStrictly(host: RaffleHost, changes: Partial<RaffleDraft>): Promise<RaffleSnapshot> {
  const fields = Object.keys(changes) as (keyof RaffleDraft)[];
  const { draft } = host.snapshot();
  const shown = host.dispatch({ type: "edit", changes });
  const { mistakes, problems } = host.snapshot().reading;
  // A share may well be typed before the price that it needs.
  const isEarly = ({ message }: InputError): boolean => message === say({ code: "share-needs-takings" });
  const mistake = fields.map((field) => mistakes[field]).find((it) => it && !isEarly(it));
  if (!mistake) return shown;
  await host.dispatch({ type: "edit", changes: Object.fromEntries(fields.map((field) => [field, draft[field]])) });
  throw mistake.field === "names" && problems.length > 1
    ? new InputError(problems.map(say).join(" "), "names")
    : mistake;
}
