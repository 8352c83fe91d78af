import { InputError } from "@fairdraw/core/base";
import { type LivePlayer, parsePlayerName, playLink, type RoomLink } from "@fairdraw/core/live";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Notice } from "@/ui/notice.tsx";

/** One request at a time, and why the last was refused. */
function useRequest(): { send: (request: () => Promise<void>) => void; isBusy: boolean; refusal: string | null } {
  const [outcome, setOutcome] = useState<{ isBusy: boolean; refusal: string | null }>({ isBusy: false, refusal: null });
  const isUnderWay = useRef(false);

  async function send(request: () => Promise<void>): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setOutcome({ isBusy: true, refusal: null });
    const refusal = await request().then(
      () => null,
      (error) => (error instanceof InputError ? error.message : Promise.reject(error)),
    );
    isUnderWay.current = false;
    setOutcome({ isBusy: false, refusal });
  }

  return { send, ...outcome };
}

/** Asks for a name, and takes a seat under it. */
export function NameForm({ player, isLocked }: { player: LivePlayer; isLocked: boolean }): ReactElement {
  const [typed, setTyped] = useState("");
  const { send, isBusy, refusal } = useRequest();
  const locked = say({ code: "relay-says", reason: "locked", site: "", message: "" });
  // A refusal for the lock goes when the lock does.
  const problem = isLocked ? locked : refusal !== locked && refusal;

  function join(): void {
    const name = parsePlayerName(typed);
    send(() => player.join(name));
  }

  return (
    <Form onSubmit={join}>
      <Field
        label="Your name"
        name="name"
        hint="The host sees it, and may show it to the room if you win."
        value={typed}
        onChange={setTyped}
        autoComplete="nickname"
        enterKeyHint="go"
        dir="auto"
        autoFocus
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button type="submit" tone="primary" large disabled={isBusy}>
        {isBusy ? "Joining…" : "Join"}
      </Button>
    </Form>
  );
}

interface SeatReturnProps extends Required<RoomLink> {
  player: LivePlayer;
  onTaken: () => void;
}

/** Takes the seat that a link gives back, and then takes its secret out of the address, which people pass on. */
export function SeatReturn({ player, code, seat, onTaken }: SeatReturnProps): ReactElement {
  const { send, refusal } = useRequest();

  async function take(): Promise<void> {
    await player.takeBack(seat);
    window.history.replaceState(null, "", playLink(ownAddress(), { code }));
    onTaken();
  }
  const takeAtOnce = useEffectEvent(() => send(take));
  useEffect(() => {
    takeAtOnce();
  }, []);

  if (!refusal) return <p role="status">Taking your seat back…</p>;
  return (
    <Notice tone="error" action={<Button onClick={() => send(take)}>Try again</Button>}>
      {refusal}
    </Notice>
  );
}
