import { chacha20 } from "@noble/ciphers/chacha.js";

/** `length` bytes of the ChaCha20 keystream (RFC 8439) from a block on, with `index` as the nonce. */
export function keystream(key: Uint8Array, index: number, block: number, length: number): Uint8Array {
  const nonce = Uint8Array.of(index, index >>> 8, index >>> 16, index >>> 24, 0, 0, 0, 0, 0, 0, 0, 0);
  const bytes = new Uint8Array(length);
  return chacha20(key, nonce, bytes, bytes, block);
}
