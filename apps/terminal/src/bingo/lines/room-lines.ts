import { note } from "@fairdraw/cli";
import { InputError, isOwnMachine, parseSiteAddress, parseWholeNumber, tidy } from "@fairdraw/core/base";
import { latestRoom } from "@fairdraw/core/bingo/evening";
import { countOf, listInWords, printable, quote } from "@fairdraw/core/words";
import type { LineCommand } from "../../plain/line-commands.ts";
import { drawOrWriteQr } from "../../plain/qr-lines.ts";
import type { HostedEvening } from "../../saving/hosted-evening.ts";
import { countPlayers, DAUBING, seatLines, warnOfRoom } from "../text/room.ts";

function parseChoice<Choice extends string>(typed: string, command: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((it) => it === tidy(typed).toLowerCase());
  if (choice) return choice;
  throw new InputError(`After ${command}, give ${listInWords([...choices], "or")}, not ${quote(typed)}.`);
}

/** The open room's code and links. Its warnings go to standard error. */
export function announceRoom({ room, caller }: HostedEvening): string[] {
  const status = room.connection.status();
  const { code, joinLink, projectorLink, site, addresses } = status;
  for (const warning of warnOfRoom(status, caller.snapshot())) note(`warning: ${warning}`);
  const others = isOwnMachine(site) ? addresses.slice(1) : [];
  return [
    `Room: ${code}`,
    ...[`Join: ${joinLink}`, `Projector: ${projectorLink}`, ...others.map((it) => `Also at: ${it}`)].map(printable),
  ];
}

function seatCommands({ room, caller: { snapshot, dispatch } }: HostedEvening): LineCommand[] {
  const onSeat = (act: (seat: number, rest: string) => Promise<string[]>) => async (typed: string) => {
    const seats = latestRoom(snapshot().ledger)?.seats.length;
    if (!seats) throw new InputError({ code: seats === 0 ? "nobody-has-joined" : "not-live" });
    const [first] = typed.split(/\s/, 1);
    const seat = parseWholeNumber(first, { name: "The seat's number", min: 1, max: seats });
    const more = await act(seat, typed.slice(first.length).trim());
    return [seatLines(snapshot())[seat - 1], ...more];
  };
  const alone = (rest: string): void => {
    if (rest !== "") throw new InputError(`Give one seat a line. ${quote(rest)} follows its number.`);
  };
  const rename = onSeat(async (seat, name) => {
    await room.connection.host.rename(seat, name);
    return [];
  });
  const remove = onSeat(async (seat, rest) => {
    alone(rest);
    await room.connection.host.remove(seat);
    return [];
  });
  const giveBack = onSeat(async (seat, rest) => {
    alone(rest);
    return [printable(await room.connection.giveBack(seat))];
  });
  const list = (): string[] => {
    if (!latestRoom(snapshot().ledger)) throw new InputError({ code: "not-live" });
    return [...seatLines(snapshot()), `${countPlayers(snapshot())}.`];
  };
  const letIn = async (): Promise<string> => `Everyone is in: ${countPlayers(await dispatch({ type: "let-in" }))}.`;
  const turnDown = async (): Promise<string> => {
    const { length } = snapshot().phoneClaims;
    if (length === 0) throw new InputError("No claim from a phone is waiting.");
    await dispatch({ type: "dismiss-claims" });
    return `Turned down ${countOf(length, "claim")}.`;
  };
  return [
    { usage: "players", summary: "List those who have joined, by their seats", run: list },
    { usage: "rename SEAT NAME", summary: "Change a player's name", run: rename },
    { usage: "remove-player SEAT", summary: "Shut a phone out, and take its cards out of play", run: remove },
    { usage: "give-back SEAT", summary: "Make a link that moves a seat to another phone", run: giveBack },
    { usage: "let-in", summary: "Let latecomers into this game; the proof says so", run: letIn },
    { usage: "turn-down", summary: "Turn down the true claims that phones have sent", run: turnDown },
  ];
}

/** The plain caller's lines for a live room. */
export function roomLines(hosted: HostedEvening): LineCommand[] {
  const { room } = hosted;
  const live = async (site: string): Promise<string[]> => {
    if (site !== "") await room.open({ site: parseSiteAddress(site) });
    if (!room.isOpen) throw new InputError("No room is open. Give a server's address, as in live 127.0.0.1:7590.");
    return announceRoom(hosted);
  };
  const lock = (locked: boolean) => (): string => {
    room.connection.host.set({ locked });
    return locked ? "The room is locked." : "The room is open to new players.";
  };
  const daub = (typed: string): string => {
    const daubing = parseChoice(typed, "daubing", ["hand", "hints", "auto"]);
    room.connection.host.set({ daubing });
    return DAUBING[daubing];
  };
  const showNames = (typed: string): string => {
    const showsNames = parseChoice(typed, "names", ["on", "off"]) === "on";
    room.connection.host.set({ showsNames });
    return showsNames ? "The room sees the winners' names." : "The room sees no names that players gave.";
  };
  const close = async (): Promise<string[]> => {
    await room.connection.host.close();
    return [];
  };
  const commands: LineCommand[] = [
    { usage: "live [URL]", summary: "Open a live room at a server, or show the open one's links", run: live },
    {
      usage: "room-qr [FILE]",
      summary: "The link that joins the room, as a QR code or .svg",
      run: (path) => drawOrWriteQr(room.connection.status().joinLink, path),
    },
    ...seatCommands(hosted),
    { usage: "lock", summary: "Let nobody new join", run: lock(true) },
    { usage: "unlock", summary: "Let players join again", run: lock(false) },
    { usage: "daubing hand|hints|auto", summary: "Choose how much phones help their players", run: daub },
    { usage: "names on|off", summary: "Show or hide the winners' names in the room", run: showNames },
    { usage: "close-room", summary: "Close the room for good; its cards stay in play", run: close },
  ];
  return commands.map((command) => ({ ...command, onlyInHelp: true }));
}
