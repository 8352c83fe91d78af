import { countOf, printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { COLOURS } from "../../../components/theme.ts";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { type CallerHandle, useCaller } from "../common/use-caller.ts";
import { hidesName } from "./hidden-names.ts";

/** The keys for the true claims of phones. While a card that was checked by hand is on offer, `y` is for that one. */
export function phoneClaimKeys({ phoneClaims, awaitsTies, verdict, press, show }: CallerHandle): KeyBinding[] {
  const waits = phoneClaims.length > 0;
  return [
    {
      keys: ["y"],
      label: "accept",
      help: "Accept the true claims of phones",
      when: waits && !awaitsTies && !verdict?.offer,
      run: () => press({ type: "accept-claims" }),
    },
    { keys: ["d"], label: "turn down", help: "Turn them down", when: waits, run: () => show("turn-down") },
  ];
}

/** The true claims that wait for the host, in three lines. */
export function PhoneClaims(): ReactElement {
  const caller = useCaller();
  const { phoneClaims, awaitsTies, variant, words } = caller;
  const claims = phoneClaims.map(({ card, holder }) =>
    holder && !hidesName(caller, card.id)
      ? `${printable(holder)} (${card.id})`
      : words.say("card-in-a-line", { noun: variant.noun, card: card.id }),
  );
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
      <Text bold inverse color={COLOURS.good}>
        {`   ★ ★ ★   ${words.say("true-claims", { count: claims.length })}   ★ ★ ★   `}
      </Text>
      <Text bold wrap="truncate">
        {claims.join(", ")}
      </Text>
      <Text color={COLOURS.accent}>{awaitsTies ? "Waiting for ties…" : "y accepts, and d turns down."}</Text>
    </Box>
  );
}

/** Asks before true claims are turned down. */
export function TurnDownQuestion(): ReactElement {
  const { phoneClaims, press, back } = useCaller();
  const turnDown = (): void => {
    press({ type: "dismiss-claims" });
    back();
  };
  return <Confirm question={`Turn down ${countOf(phoneClaims.length, "true claim")}?`} onYes={turnDown} onNo={back} />;
}
