import { once } from "node:events";
import shuffle from "lodash/shuffle.js";

// Writes out shuffles of 52 cards, one a line.
const cards = Array.from({ length: 52 }, (_, card) => card);
for (let made = 0; made < Number(process.argv[2]); made += 500) {
  const lines = Array.from({ length: 500 }, () => `${shuffle(cards).join(" ")}\n`);
  if (!process.stdout.write(lines.join(""))) await once(process.stdout, "drain");
}
