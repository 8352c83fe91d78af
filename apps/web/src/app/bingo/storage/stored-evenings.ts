import { createStore } from "idb-keyval";
import { GameStore } from "@/browser/game-store.ts";
import { forgetCashOf } from "@/browser/prizes-link.ts";

/** The evenings that this browser keeps, each as the text of its record. */
export const EVENINGS = new GameStore("evening", createStore("fairdraw-bingo", "evenings"), "fairdraw/this-tab/1");

/** Deletes an evening for good, with what the cash box knows of it. */
export async function deleteEvening(id: string): Promise<void> {
  forgetCashOf(id);
  await EVENINGS.delete(id);
}
