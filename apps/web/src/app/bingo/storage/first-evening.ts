import { attempt } from "@fairdraw/core/base";
import { fundraiserOf, nightAfter } from "@fairdraw/core/bingo/caller";
import {
  checkEveningSettings,
  differenceInCards,
  draftOf,
  type EveningSettings,
  inPlayWith,
  withoutPictures,
} from "@fairdraw/core/bingo/evening";
import { type BingoRecord, readPlan, resumeEvening } from "@fairdraw/core/records";
import { checkStored } from "@/browser/game-store.ts";
import { usualCurrency } from "@/browser/usual-currency.ts";
import { readEveningRecord } from "./files.ts";
import { EVENINGS } from "./stored-evenings.ts";
import { TabEvening } from "./tab-evening.ts";
import { type EveningPage, handOutsOfVersion1, settingsOfVersion1 } from "./version-1.ts";

/** The set-up of an evening that is known only by its settings. */
function setUpFrom(settings: EveningSettings): TabEvening {
  return TabEvening.setUp(draftOf(settings), handOutsOfVersion1(settings));
}

/** A new set-up: like the latest evening, or as version 1 left it, or the usual one. */
export async function nextSetUp(page: EveningPage): Promise<TabEvening> {
  const [[, found] = []] = await EVENINGS.list();
  const latest = attempt(() => {
    const record = readEveningRecord(checkStored(found).record);
    return record.version === 1 ? null : nightAfter(resumeEvening(record));
  });
  if (latest.ok && latest.value) return TabEvening.setUp(...latest.value);
  return setUpFrom(settingsOfVersion1(page) ?? checkEveningSettings({ currency: usualCurrency() }));
}

/**
 * The evening that was open last, if there is one.
 * @throws `InputError` if it is damaged or from a newer Fairdraw.
 */
export async function lastEvening(): Promise<TabEvening | null> {
  const id = await EVENINGS.current();
  const found = id === null ? undefined : await EVENINGS.find(id);
  return id === null || found === undefined ? null : TabEvening.resume(id, found);
}

/** What an evening is known by, and then all that happened in it. Only a fresh seal tells it from others by itself. */
function storyOf({ settings, typedSeed, startedAt, games }: BingoRecord): string {
  const mark = typedSeed || settings.cage ? (startedAt ?? settings) : null;
  return [mark, ...games.flatMap(({ seal, moves }) => [seal, ...moves])]
    .map((it) => `${JSON.stringify(it)}\n`)
    .join("");
}

/** Whether one record has all the moves and hand-outs of another. A change of plan need not be a move. */
function holdsAllOf(one: BingoRecord, other: BingoRecord): boolean {
  const [story, part] = [storyOf(one), storyOf(other)];
  const planOf = ({ settings, host, accounts, raffles }: BingoRecord): string =>
    JSON.stringify([settings, host?.draft, accounts, raffles]);
  const handOutsOf = ({ ledger }: BingoRecord): string =>
    (ledger?.handOuts ?? []).map((it) => JSON.stringify(it)).join();
  const hasMoves = story === part ? planOf(one) === planOf(other) : story.startsWith(part);
  return hasMoves && handOutsOf(one).startsWith(handOutsOf(other));
}

/**
 * The evening of a file. If it is stored already, whichever has gone further is opened in that place. Two that have
 * gone different ways are both kept.
 * @throws `InputError` if it disagrees with its replay.
 */
async function eveningOfRecord(file: BingoRecord): Promise<TabEvening> {
  const asNew = TabEvening.fromRecord(file);
  for (const [id, found] of await EVENINGS.list()) {
    const stored = attempt(() => readEveningRecord(checkStored(found).record));
    if (!stored.ok) continue;
    if (holdsAllOf(stored.value, file)) return TabEvening.resume(id, found);
    if (!holdsAllOf(file, stored.value)) continue;
    const further = TabEvening.fromRecord(file, id, checkStored(found).revision);
    await further.caller.dispatch({ type: "save" });
    return further;
  }
  return asNew;
}

/**
 * The evening of a saved file, or a new set-up if the file holds a plan.
 * @throws `InputError` if it cannot be read.
 */
export async function eveningOfFile(bytes: Uint8Array): Promise<TabEvening> {
  const record = attempt(() => readEveningRecord(bytes));
  if (record.ok) return eveningOfRecord(record.value);
  if (record.error.fact?.code !== "record-is-a-plan") throw record.error;
  const plan = readPlan(bytes);
  const evening = TabEvening.setUp(draftOf(plan.settings), [], fundraiserOf(plan));
  await evening.caller.dispatch({ type: "pace", seconds: plan.pace });
  return evening;
}

/** A link has no room for images, so the evening that it was made from gives it its own. */
function withPicturesOf(own: EveningSettings, linked: EveningSettings): EveningSettings {
  const isSameList = JSON.stringify(withoutPictures(own).list) === JSON.stringify(linked.list);
  if (!isSameList) return linked;
  return checkEveningSettings({
    ...linked,
    list: own.list,
    branding: { ...linked.branding, logo: own.branding?.logo },
  });
}

/** The evening that a link asks for. If the last one is on the same cards, those that are out stay out. */
export async function linkedEvening(settings: EveningSettings, page: EveningPage): Promise<TabEvening> {
  const last = await lastEvening().catch(() => null);
  const now = last?.caller.snapshot();
  if (!last || !now || differenceInCards(now.view.settings, settings)) return setUpFrom(settings);
  if (now.draft === null && !now.view.over && page !== "evening") return last;
  const { handOuts, earlierCards } = now.ledger;
  const cards = settings.cards && inPlayWith({ ...now, inPlay: settings.cards }, handOuts);
  const own = now.view.settings;
  const whole = withPicturesOf(own, settings);
  const draft = { ...draftOf({ ...whole, cards }), earlierCards };
  // A link to a list alone, or to the list as it was, must not be written over what the host has typed.
  const isAnother = whole.list && (whole.list !== own.list || whole.set === null || now.draftProblem);
  if (now.draft === null || isAnother) return TabEvening.setUp(draft, handOuts);
  await last.caller.dispatch({ type: "edit", changes: { ...draft, typedList: now.draft.typedList } });
  return last;
}
