import { InputError } from "@fairdraw/core/base";
import { type LivePlayer, parsePlayerName, playLink, type RoomLink } from "@fairdraw/core/live";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { tellRefusal } from "@/language/refusals.tsx";
import { useWords } from "@/language/words.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Notice } from "@/ui/notice.tsx";

interface Outcome {
  isBusy: boolean;
  refusal: InputError | null;
}

/** One request at a time, and why the last was refused. */
function useRequest(): Outcome & { send: (request: () => Promise<void>) => void } {
  const [outcome, setOutcome] = useState<Outcome>({ isBusy: false, refusal: null });
  const isUnderWay = useRef(false);

  async function send(request: () => Promise<void>): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setOutcome({ isBusy: true, refusal: null });
    const refusal = await request().then(
      () => null,
      (error) => (error instanceof InputError ? error : Promise.reject(error)),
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
  const words = useWords();
  const explain = (error: InputError): string => tellRefusal(error, words);
  const refused = refusal && explain(refusal);
  const locked = words.tell({ code: "relay-says", reason: "locked", site: "", message: "" });
  // A refusal for the lock goes when the lock does.
  const problem = isLocked ? locked : refused !== locked && refused;

  function join(): void {
    const name = parsePlayerName(typed);
    send(() => player.join(name));
  }

  return (
    <Form onSubmit={join} explain={explain}>
      <Field
        label={words.say("door-name")}
        name="name"
        hint={words.say("door-name-hint")}
        value={typed}
        onChange={setTyped}
        autoComplete="nickname"
        enterKeyHint="go"
        dir="auto"
        autoFocus
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button type="submit" tone="primary" large disabled={isBusy}>
        {words.say(isBusy ? "door-joining" : "door-join")}
      </Button>
    </Form>
  );
}

interface SeatReturnProps {
  link: RoomLink;
  seat: NonNullable<RoomLink["seat"]>;
  player: LivePlayer;
  onTaken: () => void;
}

/** Takes the seat that a link gives back, and then takes its secret out of the address, which people pass on. */
export function SeatReturn({ player, link, seat, onTaken }: SeatReturnProps): ReactElement {
  const [{ send, refusal }, words] = [useRequest(), useWords()];

  async function take(): Promise<void> {
    await player.takeBack(seat);
    window.history.replaceState(null, "", playLink(ownAddress(), { ...link, seat: undefined }));
    onTaken();
  }
  const takeAtOnce = useEffectEvent(() => send(take));
  useEffect(() => {
    takeAtOnce();
  }, []);

  if (!refusal) return <p role="status">{words.say("door-taking-back")}</p>;
  return (
    <Notice tone="error" action={<Button onClick={() => send(take)}>{words.say("door-try-again")}</Button>}>
      {tellRefusal(refusal, words)}
    </Notice>
  );
}
