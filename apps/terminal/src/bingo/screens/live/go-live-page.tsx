import { parseSiteAddress, parseWholeNumber } from "@fairdraw/core/base";
import { eachRule, unitOf } from "@fairdraw/core/bingo/evening";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Form } from "../../../components/form.tsx";
import { Screen } from "../../../components/screen.tsx";
import { COLOURS } from "../../../components/theme.ts";
import { useCaller } from "../common/use-caller.ts";

const ABOUT =
  "Players join with one code, get cards of their own, and follow the calls on their phones. The room needs a server " +
  "that they can reach: run fairdraw web --host 0.0.0.0 in another terminal.";

/** Asks where to open a room. */
export function GoLivePage(): ReactElement {
  const { hosted, room, stock, site, back } = useCaller();
  const [isAsking, setAsking] = useState(false);
  const rule = eachRule(stock);
  const open = async (answers: Record<"site" | "each" | "hostKey", string>): Promise<void> => {
    const request = { ...answers, site: parseSiteAddress(answers.site), each: parseWholeNumber(answers.each, rule) };
    setAsking(true);
    await hosted.room.open(request).finally(() => setAsking(false));
  };
  const each = String(hosted.room.choices.each ?? rule.usual);
  return (
    <Screen title="Bingo › Go live" about={ABOUT} spaced onBack={back}>
      <Text>{ABOUT}</Text>
      <Form
        action="go live"
        fields={[
          { name: "site", label: "Server", initial: room?.site ?? site, width: 50, freeText: true },
          { name: "each", label: "For each player", initial: each, hint: `${unitOf(stock)}s` },
          { name: "hostKey", label: "Host key", hint: "if the server has one", width: 30, freeText: true },
        ]}
        onSubmit={open}
        onCancel={back}
      />
      <Text color={COLOURS.accent}>{isAsking ? "Asking the server…" : (room?.problem ?? hosted.room.lost)}</Text>
    </Screen>
  );
}
