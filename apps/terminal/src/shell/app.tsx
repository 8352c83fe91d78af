import { type ComponentType, type ReactElement, useState } from "react";
import type { MenuItem } from "../components/menu.tsx";
import { type Session, SessionContext } from "../components/session.ts";
import type { Keyboard } from "../keyboard/keyboard.ts";
import { KeyboardProvider } from "../keyboard/use-keys.tsx";

/** A game or tool on the menu. */
export interface MenuEntry extends MenuItem {
  Screen: ComponentType<{ seed?: string }>;
}

/** What the menu of games is given. */
export interface MenuProps {
  /** The place of the entry that was chosen last. */
  initial: number;
  onChoose: (entry: MenuEntry, index: number) => void;
}

/** How the app starts. */
export interface AppOptions {
  Menu: ComponentType<MenuProps>;
  /** The first screen, if not the menu. */
  start?: ReactElement;
  /** What the games that are opened from the menu start from. */
  seed?: string;
}

interface AppProps extends AppOptions, Pick<Session, "onSeed" | "onFarewell" | "beforeExit"> {
  keyboard: Keyboard;
}

/** The menu, or the one screen that is open. */
export function App({ Menu, keyboard, start, seed, ...hooks }: AppProps): ReactElement {
  const [screen, setScreen] = useState(start);
  const [lastChoice, setLastChoice] = useState(0);
  return (
    <KeyboardProvider keyboard={keyboard}>
      <SessionContext value={screen ? { goHome: () => setScreen(undefined), ...hooks } : {}}>
        {screen ?? (
          <Menu
            initial={lastChoice}
            onChoose={({ Screen }, index) => {
              setLastChoice(index);
              setScreen(<Screen seed={seed} />);
            }}
          />
        )}
      </SessionContext>
    </KeyboardProvider>
  );
}
