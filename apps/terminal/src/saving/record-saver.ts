import type * as Records from "@fairdraw/core/records";

/** The flags of a command that can save its game. */
export interface SaveFlags {
  save?: string;
  force?: boolean;
}

/** Writes the record that `make` gives, in place of any that it wrote before. */
export type RecordSaver = (make: (records: typeof Records) => Records.GameRecord) => void;

/**
 * Takes the file that `--save` names, before the game is played. Without the flag, none of the code for saving is
 * loaded, and the result is `undefined`.
 * @throws {@link InputError} if the file exists and `--force` is not given, or it is in use.
 */
export async function recordSaver({ save, force }: SaveFlags): Promise<RecordSaver | undefined> {
  if (save === undefined) return undefined;
  const [{ HeldFile }, records] = await Promise.all([
    import("@fairdraw/cli/held-file"),
    import("@fairdraw/core/records"),
  ]);
  const file = HeldFile.create(save, force);
  return (make) => file.write(records.formatRecord(make(records)));
}
