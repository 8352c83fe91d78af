import { parseWholeNumber } from "@fairdraw/core/base";
import type { Caller } from "@fairdraw/core/bingo/caller";
import { eachRule, unitOf } from "@fairdraw/core/bingo/evening";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import * as z from "zod/mini";
import { type StorageKey, useStored } from "@/browser/storage.ts";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useHosting } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";

/** The cards for each player, as typed. Empty leaves the choice to the ledger. */
const EACH: StorageKey<string> = { name: "fairdraw/live-each/1", schema: z.string(), fallback: "", isPlainText: true };

type Start = (caller: Caller) => Promise<unknown>;

/** Opens a room, and says whether it could. An evening that has started is then shown why not, in its panel. */
export function useGoLive(start?: Start): (hostKey?: string) => Promise<boolean> {
  const { stock, tab, press } = useEvening();
  const { goLive } = useHosting();
  const { value: typed } = useStored(EACH);
  const isSetUp = (): boolean => tab.caller.snapshot().draft !== null;

  async function prepare(): Promise<number | undefined> {
    const each = typed.trim() === "" ? undefined : parseWholeNumber(typed, eachRule(stock));
    if (isSetUp()) await start?.(tab.caller);
    return each;
  }

  return async (hostKey = "") => {
    const isLive = await goLive({ hostKey, prepare });
    if (!isLive && !isSetUp()) press({ type: "open", panel: "live" });
    return isLive;
  };
}

/** Goes live, with what may be chosen or asked for first. `start` starts an evening that is still being set up. */
export function GoLiveForm({ start, onLive }: { start?: Start; onLive?: () => void }): ReactElement {
  const { stock, draft, view } = useEvening();
  const { isOpening, refusal, asksKey } = useHosting();
  const goLive = useGoLive(start);
  const each = useStored(EACH);
  const [hostKey, setHostKey] = useState("");
  const [unit, { usual }] = [unitOf(stock), eachRule(stock)];
  const isOfKey = refusal?.field === "hostKey";

  async function submit(): Promise<void> {
    if (!isOpening && (await goLive(hostKey))) onLive?.();
  }

  return (
    <Form onSubmit={submit}>
      <Hint>
        Players scan one code, get {unit}s on their phones, follow the calls and claim with a tap.
        {draft && " Going live starts the evening, so finish the set-up first."}
      </Hint>
      {view.game.seal !== null && !view.game.sealed && (
        <Notice tone="warning">You typed the seed, so the room will be told that the draw is not sealed.</Notice>
      )}
      {asksKey && (
        <Field
          autoFocus
          type="password"
          label="Host key"
          hint="Whoever runs this server has it."
          error={isOfKey ? refusal.message : null}
          value={hostKey}
          onChange={setHostKey}
        />
      )}
      <Folded title={`Each player gets ${countOf(Number(each.value) || usual, unit)}`}>
        <Field
          label={`How many ${unit}s a player gets on joining`}
          inputMode="numeric"
          placeholder={String(usual)}
          value={each.value}
          onChange={each.store}
        />
      </Folded>
      {refusal && !isOfKey && <Notice tone="error">{refusal.message}</Notice>}
      <Row>
        <Button type="submit" disabled={isOpening}>
          Go live
        </Button>
      </Row>
    </Form>
  );
}
