export { Checklist, type CheckResult, ensure, ensureEqual } from "./checklist.ts";
export { GameOfChanceTester, type GameOfChanceTesterOptions, TESTED_TICKETS } from "./game-of-chance-tester.ts";
