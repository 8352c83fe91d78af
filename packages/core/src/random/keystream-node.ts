import { createCipheriv } from "node:crypto";

/** The cipher only reads these, so every batch shares them. */
let zeros = new Uint8Array(0);

/** The same bytes as `keystream.ts` gives, from Node's faster native cipher. */
export function keystream(key: Uint8Array, index: number, block: number, length: number): Uint8Array {
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(block, 0);
  counterAndNonce.writeUInt32LE(index, 4);
  if (zeros.length < length) zeros = new Uint8Array(length);
  return createCipheriv("chacha20", key, counterAndNonce).update(zeros.subarray(0, length));
}
