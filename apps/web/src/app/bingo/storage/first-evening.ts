import { attempt } from "@fairdraw/core/base";
import { draftAfter } from "@fairdraw/core/bingo/caller";
import { checkEveningSettings, draftOf, type EveningSettings } from "@fairdraw/core/bingo/evening";
import { resumeEvening } from "@fairdraw/core/records";
import { readEveningRecord } from "./files.ts";
import { checkStored, currentEvening, findEvening, listEvenings } from "./stored-evenings.ts";
import { TabEvening } from "./tab-evening.ts";
import { type EveningPage, handOutsOfVersion1, settingsOfVersion1 } from "./version-1.ts";

/** The set-up of an evening that is known only by its settings, as from a link. */
export function setUpFrom(settings: EveningSettings): TabEvening {
  return TabEvening.setUp(draftOf(settings), handOutsOfVersion1(settings));
}

/** A new set-up: like the latest evening, or as version 1 left it, or the usual one. */
export async function nextSetUp(page: EveningPage): Promise<TabEvening> {
  const [[, found] = []] = await listEvenings();
  const latest = attempt(() => {
    const record = readEveningRecord(checkStored(found).record);
    return record.version === 1 ? null : draftAfter(resumeEvening(record));
  });
  if (latest.ok && latest.value) return TabEvening.setUp(latest.value);
  return setUpFrom(settingsOfVersion1(page) ?? checkEveningSettings({}));
}

/**
 * The evening that was open last, if it has not been put away.
 * @throws `InputError` if it is damaged or from a newer Fairdraw.
 */
export async function lastEvening(): Promise<TabEvening | null> {
  const id = await currentEvening();
  const found = id === null ? undefined : await findEvening(id);
  return id === null || found === undefined ? null : TabEvening.resume(id, found);
}
