import { note } from "@fairdraw/cli";
import { parseSiteAddress, parseWholeNumber } from "@fairdraw/core/base";
import { eachRule } from "@fairdraw/core/bingo/evening";
import type { HostedEvening } from "../saving/hosted-evening.ts";
import type { BingoFlags } from "./register.ts";

/**
 * Takes up the room that an evening left open or, with `--live`, opens one.
 * @throws `InputError` if a flag is wrong, there is no relay, or it refuses.
 */
export async function startRoom(hosted: HostedEvening, { live, hostKey, each }: BingoFlags): Promise<void> {
  const { room, caller } = hosted;
  const site = live === undefined ? undefined : parseSiteAddress(live);
  room.choices = {
    hostKey: hostKey || undefined,
    each: each === undefined ? undefined : parseWholeNumber(each, eachRule(caller.snapshot().stock)),
  };
  await room.takeUp(site);
  if (room.lost && !caller.snapshot().view.over) note(room.lost);
  if (site && !room.isOpen) await room.open({ site });
}
