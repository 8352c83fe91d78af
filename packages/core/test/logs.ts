import { auditLog, parseLogFlags } from "../src/audit/log/index.ts";
import { range } from "../src/base/index.ts";
import { createRandom, take } from "../src/random/index.ts";

/** Fair draws, one a day from 2020-01-01, each with a bonus from 1 to 10. The pool may depend on the day. */
export function fairDraws(count, { pick = 6, pool = () => 49, sorted = true, seed = "log" } = {}) {
  const random = createRandom(seed);
  return range(0, count - 1).map((day) => {
    const balls = take(range(1, pool(day)), pick, random);
    if (sorted) balls.sort((a, b) => a - b);
    const date = new Date(Date.UTC(2020, 0, 1 + day));
    return { number: day + 1, date, iso: date.toISOString().slice(0, 10), balls, bonus: 1 + random.below(10) };
  });
}

/** Audits text or bytes, which arrive in pieces that split characters and line ends. */
export function audit(content, flags = {}) {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  const pieces = range(0, Math.floor(bytes.length / 333)).map((i) => bytes.subarray(333 * i, 333 * (i + 1)));
  return auditLog(pieces, parseLogFlags(flags));
}
