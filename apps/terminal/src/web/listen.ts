import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { InputError } from "@fairdraw/core/base";
import { quote } from "@fairdraw/core/words";

function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "an unknown error";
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
    if (codeOf(error) === "EADDRINUSE" && others.length > 0) return listen(server, host, others);
    throw explain(codeOf(error), host, port);
  }
}
