import { print } from "@fairdraw/cli";
import { InputError, parseWholeNumber } from "@fairdraw/core/base";
import { resumeRaffle, type SavedRaffle } from "@fairdraw/core/raffle";
import { writeDocument } from "../paper/write-document.ts";
import { readEvening, readRaffleFile, readRecordFile } from "../saving/read-record.ts";
import { refuseToReplace } from "../saving/unused-path.ts";
import { required } from "../shell/flags.ts";
import type { RaffleFlags } from "./register.ts";

function raffleOfEvening(path: string, typed: string | undefined): SavedRaffle {
  const { raffles = [] } = readEvening(path).record;
  if (raffles.length === 0) throw new InputError({ code: "no-raffles-yet" });
  const chosen = raffles.length === 1 ? (typed ?? "1") : required(typed, "--raffle", "1");
  const { sealed } =
    raffles[parseWholeNumber(chosen, { name: "The raffle's number", min: 1, max: raffles.length }) - 1];
  if (!sealed) throw new InputError({ code: "raffle-not-sealed" });
  return sealed;
}

/** Runs `raffle certificate`. */
export async function printCertificate(path: string, flags: RaffleFlags): Promise<void> {
  const out = required(flags.out, "--out", "certificate.pdf");
  const isEvening = readRecordFile(path).game === "bingo";
  const saved = isEvening ? raffleOfEvening(path, flags.raffle) : readRaffleFile(path).record;
  refuseToReplace(path, out, "certificate", "record");
  print(await writeDocument(out, { ...resumeRaffle(saved).view(), startedAt: saved.startedAt }, flags));
}
