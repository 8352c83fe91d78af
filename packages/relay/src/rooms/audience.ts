import type { ServerResponse } from "node:http";
import type { Snapshot } from "./room.ts";

/** The event streams of one room on this server. */
export class Audience {
  readonly #streams = new Set<ServerResponse>();
  readonly #backlogBytes: number;
  #revision = -1;
  #event = Buffer.alloc(0);

  constructor(backlogBytes: number) {
    this.#backlogBytes = backlogBytes;
  }

  get size(): number {
    return this.#streams.size;
  }

  /** Starts a stream with the latest snapshot. */
  add(stream: ServerResponse): void {
    // A response that waits behind another on its connection is never told when that closes. Its request is.
    if (stream.req.destroyed) return;
    stream.req.once("close", () => this.#streams.delete(stream));
    this.#streams.add(stream);
    stream.write(this.#event);
  }

  /** Sends a snapshot to every stream, unless it is the one that they have. */
  show({ revision, json }: Snapshot): void {
    if (revision === this.#revision) return;
    this.#revision = revision;
    this.#event = Buffer.from(`data: ${json}\n\n`);
    this.#send(this.#event);
  }

  beat(hasHost: boolean): void {
    this.#send(Buffer.from(hasHost ? ": here\n\n" : ": away\n\n"));
  }

  /** Ends every stream. */
  dismiss(): void {
    for (const stream of this.#streams) stream.end();
    this.#streams.clear();
    this.#revision = -1;
  }

  #send(bytes: Buffer): void {
    for (const stream of this.#streams) {
      if (stream.writableLength < this.#backlogBytes) stream.write(bytes);
      else stream.req.destroy();
    }
  }
}
