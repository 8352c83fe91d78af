import { type Following, findRelay, parseRoomCode } from "@fairdraw/core/live";
import { type ReactElement, useEffect, useState } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { tellRefusal } from "@/language/refusals.tsx";
import { useWords } from "@/language/words.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Form } from "@/ui/form.tsx";
import { Notice } from "@/ui/notice.tsx";
import { NETWORK } from "./network.ts";

interface CodeFormProps {
  /** What the button says, if it is not a player's. */
  verb?: string;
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
  const words = useWords();
  const noRoom = words.tell({ code: "relay-says", reason: "no-such-room", site: "", message: "" });

  function open(): void {
    window.location.hash = new URL(linkTo(ownAddress(), parseRoomCode(typed))).hash;
  }

  return (
    <Form onSubmit={open} explain={(error) => tellRefusal(error, words)}>
      <Field
        label={words.say("code-of-the-room")}
        name="code"
        hint={words.say("door-code-hint")}
        error={typed === wrongCode ? noRoom : null}
        value={typed}
        onChange={setTyped}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        action={
          <Button type="submit" tone={isSecondary ? "plain" : "primary"}>
            {verb ?? words.say("door-find")}
          </Button>
        }
      />
    </Form>
  );
}

function NoRelay(): ReactElement {
  const { say, tell } = useWords();
  return (
    <Notice tone="error">
      <p>{say("door-check-network")}</p>
      <small>{tell({ code: "no-relay", site: ownAddress() })}</small>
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
  const { say } = useWords();
  if (state === "gone") return <CodeForm wrongCode={code} {...form} />;
  return state === "behind" ? <NoRelay /> : <p role="status">{say("live-connecting")}</p>;
}
