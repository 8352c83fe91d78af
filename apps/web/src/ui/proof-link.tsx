import type { ReactElement } from "react";
import { CopyField } from "./copy-field.tsx";
import { PublicAddress } from "./public-address.tsx";

/** The link that checks a draw, to copy or to open, and the address that it leads to. */
export function ProofLink({ label, link }: { label: string; link: string }): ReactElement {
  return (
    <>
      <CopyField
        label={label}
        text={link}
        hint={
          <a href={link} target="_blank" rel="noopener">
            Open it in a new tab
          </a>
        }
      />
      <PublicAddress />
    </>
  );
}
