import { useStdout } from "ink";
import { useEffect, useState } from "react";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./theme.ts";

const WIPE = "\u001b[2J\u001b[H";

/** The terminal's size, kept up to date. A resize also wipes the terminal, which may have rewrapped the last frame. */
export function useTerminalSize(): { columns: number; rows: number } {
  const { stdout, write } = useStdout();
  const [, setResizes] = useState(0);
  useEffect(() => {
    const onResize = (): void => {
      write(WIPE);
      setResizes((count) => count + 1);
    };
    stdout.on("resize", onResize);
    return () => void stdout.off("resize", onResize);
  }, [stdout, write]);
  return { columns: stdout.columns || SCREEN_WIDTH, rows: stdout.rows || SCREEN_HEIGHT + 1 };
}
