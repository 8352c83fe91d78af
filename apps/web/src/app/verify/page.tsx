import type { Metadata } from "next";
import type { ReactElement } from "react";
import { NoScript } from "@/language/every-language.tsx";
import { Verifier } from "./verifier.tsx";

/** The tab is named in the player's language. */
export const metadata: Metadata = { title: null };

/** Recomputes a draw from its proof link or its saved file. */
export default function VerifyPage(): ReactElement {
  return (
    <>
      <NoScript message="verify-no-script" />
      <Verifier />
    </>
  );
}
