import { attempt } from "@fairdraw/core/base";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { COLOURS } from "./theme.ts";

/** What a screen has to say about the last key. */
export interface Message {
  text: string;
  refused?: boolean;
}

/** A screen's message, and the ways to set it. */
export interface Messages {
  message: Message | null;
  /** Shows some text, or with none clears the message. */
  tell: (text?: string) => void;
  /** Runs an action, and shows the reason if it is refused. */
  tryTo: (action: () => void) => void;
}

/** Keeps a screen's message. */
export function useMessages(): Messages {
  const [message, setMessage] = useState<Message | null>(null);
  const tryTo = (action: () => void): void => {
    setMessage(null);
    const result = attempt(action);
    if (!result.ok) setMessage({ text: result.error.message, refused: true });
  };
  return { message, tell: (text) => setMessage(text ? { text } : null), tryTo };
}

/** A message, cut to the lines that there is room for. */
export function Notice({ message, lines = 2 }: { message: Message | null; lines?: number }): ReactElement | null {
  return (
    message && (
      <Box height={lines} overflowY="hidden" flexDirection="column">
        <Box flexShrink={0}>
          <Text color={message.refused ? COLOURS.bad : undefined}>
            {message.refused && "✗ "}
            {message.text}
          </Text>
        </Box>
      </Box>
    )
  );
}
