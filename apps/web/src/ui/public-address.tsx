import { attempt, isOwnMachine } from "@fairdraw/core/base";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { ownAddress, setPublicAddress, usePublicAddress } from "@/browser/public-address.ts";
import { Button } from "./button.tsx";
import { Field } from "./field.tsx";
import { Folded } from "./folded.tsx";
import { Hint, Stack } from "./layout.tsx";
import { Notice } from "./notice.tsx";

/** It is no form of its own, so that it can stand inside one. */
function AddressField({ address }: { address: string }): ReactElement {
  const [text, setText] = useState(address === ownAddress() ? "" : address);
  const [error, setError] = useState<string | null>(null);

  function apply(): void {
    const remembered = attempt(() => setPublicAddress(text));
    if (!remembered.ok) setError(remembered.error.message);
    else
      setError(remembered.value ? null : "This browser will not store it, so it holds only until you leave the page.");
  }

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply();
  }

  return (
    <Field
      label="Public address"
      value={text}
      onChange={setText}
      onKeyDown={applyOnEnter}
      inputMode="url"
      autoCapitalize="none"
      spellCheck={false}
      error={error}
      hint="Where other devices find Fairdraw. It is remembered. Leave it empty to use this page's own address."
      action={<Button onClick={apply}>Use</Button>}
    />
  );
}

/** Lets the host change where links and QR codes lead. */
export function ChangeAddress(): ReactElement {
  const address = usePublicAddress();
  return <Folded title="Change the address in links">{address !== null && <AddressField address={address} />}</Folded>;
}

/** Says where links and QR codes lead, warns if no other device can follow them, and lets the host change that. */
export function PublicAddress(): ReactElement | null {
  const address = usePublicAddress();
  if (address === null) return null;
  return (
    <Stack>
      <div aria-live="polite">
        {isOwnMachine(address) ? (
          <Notice tone="warning">
            Links point at {new URL(address).hostname}, which only this computer can open. For phones, set the address
            of a hosted Fairdraw, or the one that <code>fairdraw web --host 0.0.0.0</code> prints.
          </Notice>
        ) : (
          <Hint>Links point at {address}</Hint>
        )}
      </div>
      <ChangeAddress />
    </Stack>
  );
}
