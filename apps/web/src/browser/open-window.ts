import { sitePath } from "./site-path.ts";

/** Opens a page of the site in a window of its own, to be dragged to a projector. */
export function openWindow(path: string): void {
  window.open(sitePath(path), "_blank", "popup,noopener,width=1280,height=720");
}
