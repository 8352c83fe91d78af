import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { explainFileError, note } from "@fairdraw/cli";
import { HeldFile } from "@fairdraw/cli/held-file";
import { attempt, InputError, parseWholeNumber } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";
import { createRelay, openFileStore, type Relay, type RelayOptions, type Store } from "@fairdraw/relay";
import { USUAL_LIMITS } from "@fairdraw/relay/limits";
import { dataFolder } from "../saving/data-folder.ts";
import type { WebFlags } from "./register.ts";

const FOLDERS_TRIED = 20;
const QUIET_MS = 60_000;

/** What the flags say about rooms. Without a `store`, they are kept in files. */
export type RoomSettings = Pick<RelayOptions, "hostKey" | "proxies" | "limits"> & { store?: string };

/** @throws {@link InputError} if a flag is wrong. The message never repeats the store's URL, which may hold a password. */
export function parseRoomFlags(flags: WebFlags): RoomSettings {
  const { store, hostKey } = flags;
  if (store !== undefined && !(/^rediss?:\/\/./.test(store) && URL.canParse(store))) {
    throw new InputError("The store must be a redis:// or rediss:// URL. Leave out --store to keep rooms in files.");
  }
  if (hostKey?.trim() === "") throw new InputError("The host key is empty. Give one, or leave out --host-key.");
  const count = (text: string | undefined, usual: number, name: string, min = 1): number =>
    text === undefined ? usual : parseWholeNumber(text, { name, min, max: 1_000_000 });
  const limits = {
    rooms: count(flags.maxRooms, USUAL_LIMITS.rooms, "The number of rooms"),
    claimsAMinute: count(flags.maxClaims, USUAL_LIMITS.claimsAMinute, "The number of claims"),
  };
  return { store, hostKey, limits, proxies: count(flags.proxies, 0, "The number of proxies", 0) };
}

/** Takes the first folder of rooms that no other server has, until this process ends. */
function takeFolder(): string {
  for (let number = 1; ; number++) {
    const folder = join(dataFolder(), number === 1 ? "rooms" : `rooms-${number}`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    const held = attempt(() => new HeldFile(join(folder, "server")));
    if (!held.ok && number < FOLDERS_TRIED) continue;
    if (!held.ok) throw held.error;
    if (number > 1) note(`Another fairdraw web is running, so this one keeps its own rooms in ${printable(folder)}.`);
    return folder;
  }
}

async function openFiles(): Promise<Store | undefined> {
  try {
    return await openFileStore(takeFolder());
  } catch (error) {
    const refusal = explainFileError(error, "keep rooms in", dataFolder());
    if (!(refusal instanceof InputError)) throw error;
    note(`${refusal.message} The site is served without live rooms.`);
    return undefined;
  }
}

/** A name with several addresses fails with one error for each, and no message of its own. */
function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return printable(error instanceof Error ? error.message : String(error));
}

async function openRedis(url: string): Promise<Store> {
  const { openRedisStore } = await import("@fairdraw/relay/redis");
  try {
    return await openRedisStore(url);
  } catch (error) {
    throw new InputError(`Cannot use the store at ${printable(new URL(url).host)}: ${causeOf(error)}`);
  }
}

/** Tells of a store's failures, at most once a minute. */
function failureNoter(): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    if (Date.now() < quietUntil) return;
    quietUntil = Date.now() + QUIET_MS;
    note(`The store of rooms failed: ${causeOf(error)}`);
  };
}

/**
 * Starts the relay, unless the data folder cannot be used.
 * @throws {@link InputError} if a store was given and cannot be reached.
 */
export async function openRooms(settings: RoomSettings, addresses: () => string[]): Promise<Relay | undefined> {
  const store = await (settings.store === undefined ? openFiles() : openRedis(settings.store));
  return store && createRelay({ ...settings, store, addresses, onFailure: failureNoter() });
}
