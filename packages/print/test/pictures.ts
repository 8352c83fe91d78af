import { deflateSync } from "node:zlib";

function crc(bytes: Buffer): number {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

const words = (...numbers: number[]): Buffer => Buffer.from(numbers.flatMap((n) => [n >>> 24, n >>> 16, n >>> 8, n]));

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([words(data.length), body, words(crc(body))]);
}

/** A PNG image as a `data:` address: an oval on a clear ground, in a colour that follows from a number. */
export function picture(number: number, width: number = 16, height: number = width): string {
  const colour = [(number * 67) % 256, (number * 151) % 256, (number * 29 + (number >> 8)) % 256];
  const rows = Array.from({ length: height }, (_, y) => [
    0,
    ...Array.from({ length: width }, (_, x) => [
      ...colour,
      Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) < 0.5 ? 255 : 0,
    ]).flat(),
  ]);
  const file = Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([words(width, height), Buffer.from([8, 6, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.from(rows.flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  return `data:image/png;base64,${file.toString("base64")}`;
}
