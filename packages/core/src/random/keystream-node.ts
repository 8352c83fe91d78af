import { createCipheriv } from "node:crypto";

/** The same bytes as `keystream.ts` gives, from Node's faster native cipher. */
export function keystream(key: Uint8Array, index: number, block: number, length: number): Uint8Array {
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(block, 0);
  counterAndNonce.writeUInt32LE(index, 4);
  return createCipheriv("chacha20", key, counterAndNonce).update(new Uint8Array(length));
}
