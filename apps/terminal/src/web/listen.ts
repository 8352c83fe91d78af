import { once } from "node:events";
import { type AddressInfo, isIP, type Server } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";
import { InputError, tidy } from "@fairdraw/core/base";
import { quote } from "@fairdraw/core/words";

const HOST_NAME = /^(?![\d.]+$)[a-z\d-]+(\.[a-z\d-]+)*$/i;

/**
 * Reads `--host`. Node would take an empty one, or `0`, to mean every network.
 * @throws {@link InputError} unless it is an address or a name.
 */
export function parseHost(text: string): string {
  const host = tidy(text).replace(/^\[(.*)\]$/, "$1");
  if (isIP(host) || HOST_NAME.test(host)) return host;
  throw new InputError(`${quote(text)} is not a host. Give an address such as 127.0.0.1 or 0.0.0.0, with no port.`);
}

function explain(code: string, host: string, port: number): InputError {
  if (code === "EADDRINUSE") {
    return new InputError(`Port ${port} is in use. Choose another with --port, or use --port 0 for any free one.`);
  }
  if (code === "EACCES") return new InputError(`Port ${port} is not open to you. Choose one above 1023 with --port.`);
  return new InputError(
    `Cannot serve on ${quote(host)}: it is not an address of this computer (${code}). ` +
      "Leave out --host, or use --host 0.0.0.0 to let other devices in.",
  );
}

/**
 * Starts a server on the first of these ports that is free.
 * @throws {@link InputError} if none is, or the host is not this computer.
 */
export async function listen(server: Server, host: string, [port, ...others]: number[]): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code = "an unknown error" } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && others.length > 0) return listen(server, host, others);
    throw explain(code, host, port);
  }
}

function urlOf(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}/`;
}

/** Where other devices find the site. There is nowhere if the server listens only to this computer. */
export function networkUrls({ address, port }: AddressInfo, networks: () => NetworkInterfaceInfo[]): string[] {
  if (/^(127\.|::1$|::ffff:127\.)/.test(address)) return [];
  if (address !== "0.0.0.0" && address !== "::") return [urlOf(address, port)];
  return networks()
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((network) => urlOf(network.address, port));
}

/** Where to open the site: on this computer and, if the server listens to every network, on other devices. */
export function addressLines(listening: AddressInfo, networks: () => NetworkInterfaceInfo[]): string[] {
  const { address, port } = listening;
  if (address !== "0.0.0.0" && address !== "::") return [`Fairdraw is at ${urlOf(address, port)}`];
  const others = networkUrls(listening, networks).map((url) => `Phones on the same network: ${url}`);
  if (others.length === 0) others.push("This computer is on no network, so phones cannot reach it yet.");
  return [`Fairdraw is at ${urlOf("127.0.0.1", port)}`, ...others];
}
