import { randomUUID } from "node:crypto";
import { CardSet, checkCard, parsePattern } from "@fairdraw/core/bingo/cards";
import { startRelay } from "@fairdraw/relay/testing";
import { expect, onTestFinished } from "vitest";
import { CALLS } from "./bingo.ts";

/** Waits for what comes over the network. */
export const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

/** A relay that ends with the test. */
export async function relayForTest(options = {}) {
  const relay = await startRelay(options);
  onTestFinished(relay.close);
  return relay;
}

/** A room as plain HTTP shows it to phones. */
export function roomAt({ url }, code) {
  const path = `${url}api/live/rooms/${code}`;
  const post = async (route, body, headers = {}) => {
    const init = {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...headers },
    };
    return (await fetch(`${path}/${route}`, init)).json();
  };
  const snapshot = async () => (await fetch(path)).json();
  return {
    path,
    snapshot,
    async join(name, id = randomUUID()) {
      const seat = await post("seats", { id, name });
      const claim = async () => {
        const body = { id: randomUUID(), card: seat.cards[0].id, seenCall: (await snapshot()).calls.length };
        let answer = {};
        const send = async () => {
          answer = await post("claims", body, { Authorization: `Bearer ${seat.token}` });
          return answer.verdict;
        };
        await expect.poll(send, { timeout: 20_000, interval: 100 }).not.toBe("pending");
        return answer.verdict ?? answer.error;
      };
      return { ...seat, claim };
    },
  };
}

/** How many calls of the seed `friday` a card of the set FALL26 needs for a line. */
export const callsToWin = ({ number }) =>
  checkCard(new CardSet("FALL26").card(number), parsePattern("line"), CALLS).completedOnCall;
