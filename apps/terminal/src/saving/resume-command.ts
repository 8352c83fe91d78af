import { printable } from "@fairdraw/core/words";

/** The command that goes on with a saved game, fit to be pasted into a shell. */
export function resumeCommand(path: string, game: "bingo" | "raffle" = "bingo"): string {
  const isBare = /^[\w./:+-]+$/.test(path);
  const quoted = process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
  return `fairdraw ${game} --resume ${printable(isBare ? path : quoted)}`;
}
