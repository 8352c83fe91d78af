import { expect, test } from "vitest";
import { bingoCalls } from "../bingo/cards/index.ts";
import { BALLS_75 } from "../bingo/variants/index.ts";
import { sealOf } from "../random/index.ts";
import { checkDraw, witness } from "./witness.ts";

const [SEED, OTHER] = ["a", "b"].map((letter) => letter.repeat(64));
const OPEN = {
  number: 1,
  seal: sealOf(SEED),
  sealed: true,
  word: "",
  seed: null,
  passedOver: [],
  order: [],
  over: false,
};
const after = (calls, word = "owl", seed = SEED) => ({ word, order: bingoCalls(seed, { word }).calls.slice(0, calls) });
const end = (draw, seed = SEED) => ({ ...draw, seed, over: true });

test.each([
  ["fair", [{}, after(0), after(3), after(2), end(after(5))]],
  ["fair", [{}, end(after(5))]],
  ["fair", [{}, { ...after(0), order: [0, 0] }, end(after(2))]],
  ["let-in", [{}, end({ ...after(5), changesAfterWord: [{ what: "latecomers", calls: 2 }] })]],
  ["no-word", [{}, end(after(5, ""))]],
  ["came-late", [after(0), end(after(5))]],
  ["came-late", [end(after(5))]],
  ["seal-changed", [{}, { seal: sealOf(OTHER) }, {}, end(after(5))]],
  ["seal-changed", [{}, { seal: null, sealed: false }]],
  ["word-changed", [{}, after(0, "hen"), end(after(5))]],
  ["word-changed", [{}, after(1, ""), after(0)]],
  ["calls-changed", [{}, after(2), after(1), { word: "owl", order: after(2).order.with(1, after(3).order[2]) }]],
  ["wrong-seed", [{}, end(after(5, "owl", OTHER), OTHER)]],
  ["wrong-seed", [{}, end(after(5), null)]],
  ["wrong-calls", [{}, end(after(5, "owl", OTHER))]],
  ["wrong-calls", [{}, after(1, "owl", OTHER), end(after(0))]],
  ["not-sealed", [{ seal: null, sealed: false }]],
  [undefined, [{}, after(3)]],
])("a phone finds %s (%#)", (finding, changes) => {
  const draws = changes.map((change) => ({ ...OPEN, ...change }));
  expect(
    checkDraw(
      draws.reduce((seen, draw) => witness(seen, draw), undefined),
      draws.at(-1),
      BALLS_75,
      false,
    )?.finding,
  ).toBe(finding);
});
