import type { ComponentType } from "react";
import type { MenuProps } from "./app.tsx";
import type { CommonFlags } from "./flags.ts";

let loadMenu: () => Promise<ComponentType<MenuProps>>;

/** Names the menu that every screen leads back to. It lists the games, so they cannot import it. */
export function setMenu(load: typeof loadMenu): void {
  loadMenu = load;
}

/** Whether to open a screen rather than print plain lines. */
export function wantsScreen({ plain, json }: CommonFlags): boolean {
  return !plain && !json && Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** Ink reads its environment once, as it loads, so nothing may import it before this has run. */
function loadInk(): Promise<typeof import("./run-app.tsx")> {
  // Its colour library does not know NO_COLOR.
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  // Where these are set it draws only its last frame, even in a terminal.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  return import("./run-app.tsx");
}

/** Runs the app from its menu until the user leaves. Games start from `seed`, if there is one. */
export async function openMenu(seed?: string): Promise<void> {
  const { runApp } = await loadInk();
  await runApp({ Menu: await loadMenu(), seed });
}

/**
 * Runs the app from one screen until the user leaves.
 * @param load Imports the screen.
 */
export async function openScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  props: Props,
): Promise<void> {
  const { runScreen } = await loadInk();
  await runScreen(await loadMenu(), await load(), props);
}
