import { Caller, firstEveningOf } from "../src/bingo/caller/index.ts";
import { BingoEvening, checkEveningSettings, draftOf } from "../src/bingo/evening/index.ts";
import { callerRecord, formatRecord, readRecord, resumeEvening } from "../src/records/index.ts";

/** A clock that moves only when it is told to, and a store in memory. */
export function fakeWorld() {
  const timers = new Set();
  const world = {
    time: Date.UTC(2026, 4, 1, 19),
    file: null,
    failure: null,
    doublePressMs: 450,
    asks: false,
    clock: {
      now: () => world.time,
      after(wait, run) {
        const timer = { due: world.time + wait, run };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
    async save(...saved) {
      if (world.failure === null) world.file = formatRecord(callerRecord(...saved));
      return world.failure;
    },
    async wait(milliseconds) {
      const end = world.time + milliseconds;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        world.time = next.due;
        next.run();
      }
      world.time = end;
      await new Promise(setImmediate);
    },
  };
  return world;
}

function withHelpers(caller, world) {
  return {
    caller,
    world,
    now: caller.snapshot,
    /** Dispatches actions, or the types of those that need no more, and gives the snapshot after the last. */
    async act(...actions) {
      for (const action of actions) await caller.dispatch(typeof action === "string" ? { type: action } : action);
      return caller.snapshot();
    },
    /** Another caller, from what this one has saved. */
    reload() {
      const record = readRecord(world.file);
      return withHelpers(new Caller(resumeEvening(record), world, record.host), world);
    },
  };
}

/** A caller whose evening has started. */
export function calling(choices = {}, seed = "friday") {
  const world = fakeWorld();
  return withHelpers(new Caller(new BingoEvening(choices, choices.cage ? {} : { seed }), world), world);
}

/** A caller at the set-up, whose new set would be FALL26. */
export function settingUp() {
  const [world, draft] = [fakeWorld(), { ...draftOf(checkEveningSettings({}), "FALL26"), seed: "friday" }];
  return withHelpers(new Caller(firstEveningOf(draft), world, { draft }), world);
}
