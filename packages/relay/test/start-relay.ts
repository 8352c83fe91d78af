import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRelay, openFileStore, type RelayOptions, type Store } from "../src/index.ts";

export interface TestRelayOptions extends Omit<RelayOptions, "store"> {
  /** Without one, any that is free. */
  port?: number;
  /** Answers what is not under `api/live`. Without it, that gets a 404. */
  site?: RequestListener;
  /** In place of the file store. */
  openStore?: () => Promise<Store>;
}

export interface TestRelay {
  /** The site's top, ending in a slash. */
  url: string;
  port: number;
  /** Where the rooms are. Empty it while the relay is stopped, and they are lost. */
  folder: string;
  /** Cuts every connection, as a kill would. */
  stop(): Promise<void>;
  /** Stops it if it runs, and starts it again on the same port and folder. */
  restart(): Promise<void>;
  /** Stops it, and removes the folder. */
  close(): Promise<void>;
}

/** Starts a relay on 127.0.0.1, with its rooms in a temporary folder. */
export async function startRelay(options: TestRelayOptions = {}): Promise<TestRelay> {
  const folder = await mkdtemp(join(tmpdir(), "fairdraw-rooms-"));
  const { site = (_, response) => response.writeHead(404).end(), openStore = () => openFileStore(folder) } = options;
  let port = options.port ?? 0;
  let halt: (() => Promise<unknown>) | undefined;

  async function stop(): Promise<void> {
    const halted = halt?.();
    halt = undefined;
    await halted;
  }

  async function restart(): Promise<void> {
    await stop();
    const relay = createRelay({ ...options, store: await openStore() });
    const server = createServer((request, response) => relay.handle(request, response) || site(request, response));
    await once(server.listen(port, "127.0.0.1"), "listening");
    port = (server.address() as AddressInfo).port;
    halt = () => {
      server.close().closeAllConnections();
      return Promise.all([once(server, "close"), relay.close()]);
    };
  }

  await restart();
  const close = (): Promise<void> => stop().then(() => rm(folder, { recursive: true, force: true }));
  return { url: `http://127.0.0.1:${port}${options.basePath ?? ""}/`, port, folder, stop, restart, close };
}
