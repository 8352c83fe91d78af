import { InputError } from "@fairdraw/core/base";
import { headCount, latestRoom } from "@fairdraw/core/bingo/evening";
import { printable, say } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { Menu } from "../../../components/menu.tsx";
import { type Message, Notice } from "../../../components/notice.tsx";
import { Ask } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import type { RoomStatus } from "../../../saving/room-connection.ts";
import { countPlayers, DAUBING, seatLines } from "../../text/room.ts";
import { useCaller } from "../common/use-caller.ts";
import { describeRoom } from "./room-line.tsx";
import { SeatLinkPage } from "./seat-link-page.tsx";

const ABOUT = "Those who have joined, by the names that they gave. Keep this page from the room. Enter renames one.";
const NEXT_DAUBING = { hand: "hints", hints: "auto", auto: "hand" } as const;

/** Who has joined, what the host can do to a seat, and the room's options. */
export function PlayersPage({ room, onBack }: { room: RoomStatus; onBack: () => void }): ReactElement {
  const caller = useCaller();
  const { hosted, ledger, question, press, back } = caller;
  const [marked, setMarked] = useState(0);
  const [asking, setAsking] = useState<"rename" | "remove" | "give-back" | "close">();
  const [link, setLink] = useState<string>();
  const [message, setMessage] = useState<Message | null>(null);
  const block = latestRoom(ledger);
  const [lines, player, seat] = [seatLines(caller), block?.seats.at(marked), marked + 1];
  if (link) return <SeatLinkPage seat={lines[marked]} link={link} onBack={() => setLink(undefined)} />;

  const { connection } = hosted.room;
  const { host } = connection;
  const ask = (what?: typeof asking) => (): void => {
    setMessage(null);
    setAsking(what);
  };
  const confirm = (text: string, act: () => Promise<unknown>): ReactElement => {
    const agree = async (): Promise<void> => {
      setAsking(undefined);
      await act().catch((error) => {
        if (!(error instanceof InputError)) throw error;
        setMessage({ text: error.message, refused: true });
      });
    };
    return <Confirm question={text} onYes={agree} onNo={ask()} />;
  };
  const name = printable(player?.name ?? "");
  const rename = {
    action: "rename",
    fields: [{ name: "name", label: "Name", initial: player?.name, width: 30, freeText: true }],
    onSubmit: (answers: Record<string, string>) => host.rename(seat, answers.name),
  };
  const bottom = {
    rename: <Ask question={rename} onClose={ask()} />,
    remove: confirm(`Remove ${name}? That phone is shut out.`, () => host.remove(seat)),
    "give-back": confirm(`Make a new link for ${name}? The old phone is shut out.`, async () =>
      setLink(await connection.giveBack(seat)),
    ),
    close: confirm("Close the room for good? Phones stop following the game.", () => host.close().then(back)),
    nothing: <Notice message={message ?? (room.problem ? { text: `! ${room.problem}` } : null)} />,
  }[asking ?? "nothing"];
  const answer = (yes: boolean) => (): void => press({ type: "answer", yes });
  const keys: KeyBinding[] = [
    { keys: ["d"], label: "remove", when: player !== undefined && !player.removed, run: ask("remove") },
    {
      keys: ["g"],
      label: "give back",
      help: "Move a seat to another phone, or bring a removed one back",
      when: player !== undefined,
      run: ask("give-back"),
    },
    {
      keys: ["i"],
      label: "let in",
      help: "Let latecomers into this game",
      when: headCount(block).late > 0,
      run: () => press({ type: "let-in" }),
    },
    { keys: ["l"], label: room.locked ? "unlock" : "lock", run: () => host.set({ locked: !room.locked }) },
    {
      keys: ["a"],
      label: "daubing",
      help: "Daubing by hand, with hints, or automatic",
      run: () => host.set({ daubing: NEXT_DAUBING[room.daubing] }),
    },
    {
      keys: ["n"],
      label: "names",
      help: "Show or hide players' names, in the room and on the game's screen",
      run: () => host.set({ showsNames: !room.showsNames }),
    },
    { keys: ["x"], label: "close room", run: ask("close") },
  ];
  const options = `${DAUBING[room.daubing]} Names are ${room.showsNames ? "shown" : "hidden"}.`;
  return (
    <Screen
      title="Bingo › Players"
      status={describeRoom(room)}
      about={ABOUT}
      spaced
      keys={keys}
      bottom={question ? <Confirm question={say(question.title)} onYes={answer(true)} onNo={answer(false)} /> : bottom}
      onBack={onBack}
    >
      <Text>{`${countPlayers(caller)}. ${room.locked ? "The room is locked" : "Anyone with the code can join"}.\n${options}`}</Text>
      <Menu
        items={lines.map((title) => ({ title }))}
        initial={marked}
        height={11}
        numbered={false}
        onMark={setMarked}
        onChoose={ask("rename")}
      />
    </Screen>
  );
}
