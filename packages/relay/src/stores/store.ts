import type { Receipt, RoomFile } from "@fairdraw/core/live";

/** How far a log has been read. A log that is replaced gets another `edition`. */
export interface Cursor {
  edition: string;
  count: number;
}

/** The entries of a log that follow a cursor. If they are as many as the new cursor's `count`, they are the whole log. */
export interface Reading {
  entries: string[];
  cursor: Cursor;
}

/** A room's file, with its SHA-256. */
export interface StoredFile {
  digest: string;
  bytes: Buffer;
}

/**
 * Keeps a log and some files for each room, and knows nothing of what they mean. An entry is one line of JSON. Whatever
 * writes resolves only when the write is durable. A room goes, with its files, `lifeMs` after its last entry or file.
 */
export interface Store {
  /** Starts a log, unless the room has one. Gives `false` if it has none and there are `mostRooms` already. */
  open(code: string, entry: string, lifeMs: number, mostRooms: number): Promise<boolean>;
  /** Does nothing if there is no such room. */
  append(code: string, entry: string, lifeMs: number): Promise<void>;
  /** Gives `null` if there is no such room. */
  read(code: string, after?: Cursor): Promise<Reading | null>;
  /** Replaces a log with one entry, unless it has changed since the cursor. */
  shorten(code: string, entry: string, at: Cursor): Promise<void>;
  /** Gives `false` if the files of all rooms would come to more than `mostBytes`. Does nothing if there is no such room. */
  putFile(code: string, name: RoomFile, file: StoredFile, lifeMs: number, mostBytes: number): Promise<boolean>;
  getFile(code: string, name: RoomFile): Promise<StoredFile | null>;
  digests(code: string): Promise<Receipt["files"]>;
  /** Makes {@link hasHost} true for a while. This need not be durable. */
  noteHost(code: string, forMs: number): Promise<void>;
  hasHost(code: string): Promise<boolean>;
  /** Tells of entries that other servers add. With no code, any room may have changed. */
  watch(listener: (code?: string) => void): void;
  close(): Promise<void>;
}
