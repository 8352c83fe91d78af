import { Text } from "ink";
import { type ReactElement, useContext } from "react";
import { useKeys } from "../keyboard/use-keys.tsx";
import { SessionContext } from "./session.ts";
import { COLOURS } from "./theme.ts";

interface ConfirmProps {
  question: string;
  /** Whether Enter means yes. Leave it out where a key pressed twice could do harm. */
  enterAgrees?: boolean;
  onYes: () => void;
  onNo: () => void;
  /** What Esc does, where no is not the way back. */
  onCancel?: () => void;
}

/** A question to answer with y or n. It silences the screen's keys. */
export function Confirm({ question, enterAgrees = false, onYes, onNo, onCancel }: ConfirmProps): ReactElement {
  const { openHelp, quit } = useContext(SessionContext);
  useKeys(
    [
      { keys: enterAgrees ? ["y", "enter"] : ["y"], shown: enterAgrees ? "Enter y" : "y", label: "yes", run: onYes },
      { keys: onCancel ? ["n"] : ["n", "escape"], shown: onCancel ? "n" : "Esc n", label: "no", run: onNo },
      { keys: ["escape"], label: "back", when: onCancel !== undefined, run: () => onCancel?.() },
      { keys: ["?"], label: "help", run: () => openHelp?.() },
      { keys: ["q"], label: "quit", run: () => quit?.() },
    ],
    { level: "prompt" },
  );
  return (
    <Text bold color={COLOURS.accent}>
      {question} (y/n)
    </Text>
  );
}
