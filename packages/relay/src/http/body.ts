import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { finished } from "node:stream";
import { formatCount } from "@fairdraw/core/words";
import { Refusal } from "./refusal.ts";

/** As much of a zod schema as is needed. */
interface Schema<Value> {
  safeParse(
    input: unknown,
  ): { success: true; data: Value } | { success: false; error: { issues: { path: PropertyKey[] }[] } };
}

/** Reads a body. One that is too large is refused at once, and its rest is thrown away as it comes. */
export function readBytes(request: IncomingMessage, most: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    function giveUp(): void {
      request.off("data", add).resume();
      chunks.length = 0;
      reject(new Refusal("too-large", `This request may have at most ${formatCount(most)} bytes.`));
    }
    function add(chunk: Buffer): void {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) giveUp();
    }
    request.on("data", add);
    if (Number(request.headers["content-length"]) > most) giveUp();
    finished(request, (error) => {
      if (error) reject(new Refusal("malformed", "The request was cut short."));
      else resolve(Buffer.concat(chunks));
    });
  });
}

export function parseJson(bytes: Buffer): unknown {
  try {
    if (isUtf8(bytes)) return JSON.parse(bytes.toString());
  } catch {
    // It is refused below.
  }
  throw new Refusal("malformed", "The request's body is not JSON in UTF-8.");
}

export function checkForm<Value>(body: unknown, schema: Schema<Value>): Value {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const field = result.error.issues[0].path.join(".").slice(0, 100) || "body";
  throw new Refusal("malformed", `The request's ${field} is missing or has the wrong form.`);
}

/** Reads a body of JSON that must have a certain form. */
export async function readForm<Value>(request: IncomingMessage, most: number, schema: Schema<Value>): Promise<Value> {
  return checkForm(parseJson(await readBytes(request, most)), schema);
}
