import { type CurrencyCode, KNOWN_CODES } from "@fairdraw/core/money";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Row } from "@/ui/layout.tsx";

interface OwnPiecesProps {
  currency: CurrencyCode;
  typed: string;
  error?: string;
  onChange: (typed: string) => void;
}

/** The values of coins and notes that Fairdraw does not know. Where it knows some, this waits behind a button. */
export function OwnPieces({ currency, typed, error, onChange }: OwnPiecesProps): ReactElement {
  const [isAsked, setIsAsked] = useState(false);
  const isKnown = KNOWN_CODES.includes(currency);
  if (isKnown && !isAsked && typed === "") {
    return (
      <Row>
        <Button tone="quiet" onClick={() => setIsAsked(true)}>
          Add a coin or note
        </Button>
      </Row>
    );
  }
  return (
    <Field
      label={isKnown ? "Other coins and notes" : "Coins and notes"}
      hint={`${isKnown ? "" : say({ code: "no-known-pieces", currency })} List their values, as in 1 5 20 100.`}
      autoFocus={isAsked}
      value={typed}
      error={error}
      onChange={(text) => {
        setIsAsked(true);
        onChange(text);
      }}
    />
  );
}
