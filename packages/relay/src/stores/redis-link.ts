import { createClient, type RedisArgument, type RedisClientType, type TypeMapping } from "@redis/client";

/** Where each script that adds to a log names its room. */
export const CHANNEL = "fairdraw:changes";

const RETRY_MS = 250;
const PATIENCE_MS = 5_000;

/** Only RESP3 lets one connection carry both commands and news. */
function clientFor(url: string, mayRetry: () => boolean): RedisClientType {
  return createClient({
    url,
    RESP: 3,
    disableOfflineQueue: true,
    maintNotifications: "disabled",
    socket: { reconnectStrategy: () => mayRetry() && RETRY_MS },
  });
}

/** A connection to Redis that is made again whenever it breaks or falls silent. Meanwhile, commands fail at once. */
export class RedisLink {
  /** Counts the connections. Redis may have lost writes between two of them. */
  connection = 0;
  /** Told of a room that has changed or, with no code, that news may have been missed. */
  onChange: (code?: string) => void = () => {};
  readonly #url: string;
  #client: RedisClientType;

  constructor(url: string) {
    this.#url = url;
    this.#client = this.#newClient();
  }

  /** Makes the first connection, which is tried only once. */
  async connect(): Promise<void> {
    try {
      await this.#inTime(this.#client.connect(), () => {});
      await this.send(["PING"]);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  send<Reply>(command: RedisArgument[], typeMapping?: TypeMapping): Promise<Reply> {
    const client = this.#client;
    return this.#inTime(client.sendCommand<Reply>(command, { typeMapping }), () => {
      if (client !== this.#client || !client.isOpen) return;
      client.destroy();
      this.#client = this.#newClient();
      this.#client.connect().catch(() => {});
    });
  }

  close(): void {
    if (this.#client.isOpen) this.#client.destroy();
  }

  #newClient(): RedisClientType {
    const client = clientFor(this.#url, () => this.connection > 0);
    const hear = (code: string): void => this.onChange(code);
    // A failure is reported by the command that meets it.
    client.on("error", () => {});
    client.on("ready", () => {
      this.connection++;
      client.subscribe(CHANNEL, hear).then(
        () => this.onChange(),
        () => {},
      );
    });
    return client;
  }

  /** The client's own timeout ends once a command has been written. */
  #inTime<Result>(work: Promise<Result>, onSilence: () => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`No answer came in ${PATIENCE_MS / 1000} seconds.`));
        onSilence();
      }, PATIENCE_MS);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
