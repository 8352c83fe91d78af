import type { Metadata } from "next";
import type { ReactElement } from "react";
import { NoScript } from "@/language/every-language.tsx";
import { Verifier } from "./verifier.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Check a draw" };

/** Recomputes a draw from its proof link or its saved file. */
export default function VerifyPage(): ReactElement {
  return (
    <>
      <NoScript message="verify-no-script" />
      <Verifier />
    </>
  );
}
