import { type Following, findRelay, parseRoomCode } from "@fairdraw/core/live";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useState } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Notice } from "@/ui/notice.tsx";
import { NETWORK } from "./network.ts";

interface CodeFormProps {
  /** What the button says. */
  verb: string;
  /** Whether something else on the page is the obvious next action. */
  isSecondary?: boolean;
  /** A code that led to no room. */
  wrongCode?: string;
  /** The link that a code leads to. */
  linkTo: (site: string, code: string) => string;
}

/** Asks for a room's code, and puts the room's link in the address, where a reload finds it. */
export function CodeForm({ verb, isSecondary, wrongCode, linkTo }: CodeFormProps): ReactElement {
  const [typed, setTyped] = useState(wrongCode ?? "");
  const noRoom = say({ code: "relay-says", reason: "no-such-room", site: "", message: "" });

  function open(): void {
    window.location.hash = new URL(linkTo(ownAddress(), parseRoomCode(typed))).hash;
  }

  return (
    <Form onSubmit={open}>
      <Field
        label="Room code"
        name="code"
        hint="Six letters and digits, on the host's screen."
        error={typed === wrongCode ? noRoom : null}
        value={typed}
        onChange={setTyped}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        action={
          <Button type="submit" tone={isSecondary ? "plain" : "primary"}>
            {verb}
          </Button>
        }
      />
    </Form>
  );
}

function NoRelay(): ReactElement {
  return (
    <Notice tone="error">
      <p>Check that you are on the host's network, and at the address that the host shows.</p>
      <small>{say({ code: "no-relay", site: ownAddress() })}</small>
    </Notice>
  );
}

/** Says so if the site has no relay, before anyone types a code in vain. */
export function RelayCheck(): ReactElement | null {
  const [isMissing, setIsMissing] = useState(false);
  useEffect(() => {
    findRelay(ownAddress(), NETWORK).catch(() => setIsMissing(true));
  }, []);
  return isMissing ? <NoRelay /> : null;
}

/** Why there is no room to show yet. It goes on trying, and lets a wrong code be mended. */
export function NoRoomYet(props: Pick<Following, "state"> & { code: string } & CodeFormProps): ReactElement {
  const { state, code, ...form } = props;
  if (state === "gone") return <CodeForm wrongCode={code} {...form} />;
  return state === "behind" ? <NoRelay /> : <p role="status">{say({ code: "room-state", state: "connecting" })}</p>;
}
