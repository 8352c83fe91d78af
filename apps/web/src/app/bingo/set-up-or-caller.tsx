"use client";

import type { ReactElement } from "react";
import { CallerScreen } from "./caller/caller-screen.tsx";
import { useEvening } from "./evening/use-evening.ts";
import { Setup } from "./setup/setup.tsx";

/** The set-up until the evening starts, and then the caller. */
export function SetUpOrCaller(): ReactElement {
  const { draft } = useEvening();
  return draft ? <Setup draft={draft} /> : <CallerScreen />;
}
