import { LIMITS, range } from "@fairdraw/core/base";
import { handField, seatsInUse, type TypedCards } from "@fairdraw/core/poker";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { type Field, Form } from "../components/form.tsx";

const FIELD_WIDTH = 30;

interface CardsFormProps {
  /** What was typed last. The form asks for dead cards or stakes only if this has them, even as empty text. */
  initial: TypedCards;
  /** What to write for a hand. */
  handHint: string;
  action: string;
  /** May throw an `InputError`, which is shown under its field. */
  onSubmit: (typed: TypedCards) => unknown;
  onCancel: () => void;
}

/** Asks for the cards on a table. There is always one more seat to fill, up to ten. */
export function CardsForm({ initial, handHint, action, onSubmit, onCancel }: CardsFormProps): ReactElement {
  const seatsFor = (hands: readonly string[]): number => Math.min(seatsInUse(hands, 1).length + 1, LIMITS.hands);
  const [seats, setSeats] = useState(seatsFor(initial.hands));
  const handsOf = (answers: Record<string, string>): string[] =>
    range(0, seats - 1).map((seat) => answers[handField(seat)]);

  const fields: Field<string>[] = [
    ...range(0, seats - 1).map((seat) => ({
      name: handField(seat),
      label: `Hand ${seat + 1}`,
      initial: initial.hands[seat],
      hint: [handHint, ""][seat] ?? "empty for no player",
    })),
    { name: "board", label: "Board", initial: initial.board, hint: "shared cards, if any" },
  ];
  if (initial.dead !== undefined)
    fields.push({ name: "dead", label: "Dead", initial: initial.dead, hint: "cards seen, which cannot come" });
  if (initial.stakes !== undefined)
    fields.push({
      name: "stakes",
      label: "Stakes",
      initial: initial.stakes,
      hint: "for side pots, such as 100,50,100",
    });
  fields.push({ name: "game", label: "Game", initial: initial.game ?? "holdem", hint: "holdem or omaha" });

  const gap = seats < LIMITS.hands - 1 ? 1 : 0;
  return (
    <Box flexDirection="column" paddingTop={gap} rowGap={gap}>
      <Text>Write cards as As, 10h or Kd, with spaces or without.</Text>
      <Form
        fields={fields.map((field) => ({ ...field, width: FIELD_WIDTH }))}
        action={action}
        // Seats are only ever added, so that the cursor stays on its field.
        onChange={(answers) => setSeats(Math.max(seats, seatsFor(handsOf(answers))))}
        onSubmit={(answers) => {
          const { board, dead, stakes, game } = answers;
          return onSubmit({ hands: seatsInUse(handsOf(answers), 2), board, dead, stakes, game });
        }}
        onCancel={onCancel}
      />
    </Box>
  );
}
