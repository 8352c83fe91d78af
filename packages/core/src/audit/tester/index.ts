export { Checklist, type CheckResult, ensure, ensureEqual } from "./checklist.ts";
export { GameOfChanceTester, type GameOfChanceTesterOptions } from "./game-of-chance-tester.ts";
