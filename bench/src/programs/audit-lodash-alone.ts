import { once } from "node:events";
import shuffle from "lodash/shuffle.js";

// Makes shuffles of 52 cards with lodash. With `print`, it writes them out, one a line.
const [count, mode] = process.argv.slice(2);
const cards = Array.from({ length: 52 }, (_, card) => card);
let text = "";
let tops = 0;
for (let made = 1; made <= Number(count); made++) {
  const shuffled = shuffle(cards);
  tops += shuffled[0];
  if (mode !== "print") continue;
  text += `${shuffled.join(" ")}\n`;
  if (made % 500 !== 0) continue;
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
  text = "";
}
// The sum keeps the compiler from leaving the work out.
process.stdout.write(mode === "print" ? text : `${tops}\n`);
