import { note } from "@fairdraw/cli";
import { latestRoom } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import type { HostedEvening } from "../../saving/hosted-evening.ts";
import { describeSeat } from "../text/room.ts";

function tellOfJoins({ caller: { snapshot, subscribe } }: HostedEvening): void {
  let told = latestRoom(snapshot().ledger);
  const tell = (): void => {
    const { ledger, stock } = snapshot();
    const room = latestRoom(ledger);
    // An earlier room is the latest again once a later one is taken back, and nobody has joined that.
    if (room && room.code === told?.code) {
      for (let seat = told.seats.length + 1; seat <= room.seats.length; seat++)
        note(`Joined. ${describeSeat(stock, room, seat)}`);
    }
    told = room;
  };
  subscribe(tell);
}

function tellOfClaims({ caller: { snapshot, subscribe } }: HostedEvening): void {
  let told: string[] = [];
  const tell = (): void => {
    const { phoneClaims, variant, verdict, auto } = snapshot();
    // While a card that was checked by hand is on offer, accept is for that one.
    const next = `Type ${verdict?.offer ? "accept-claims" : "accept"} or turn-down.`;
    for (const { card, holder = "" } of phoneClaims.filter(({ card }) => !told.includes(card.id))) {
      const claim = `${printable(holder)}, ${variant.noun} ${card.id}`;
      note(`Bingo! A true claim from ${claim}. ${auto === "paused" ? "Auto-call is paused. " : ""}${next}`);
    }
    told = phoneClaims.map(({ card }) => card.id);
  };
  subscribe(tell);
  tell();
}

function tellOfServer({ room }: HostedEvening): void {
  let told = "live";
  const tell = (): void => {
    const { state = "live", problem, code } = room.snapshot() ?? {};
    if (state === told || state === "connecting") return;
    if (state === "behind") note(`warning: ${problem} The game goes on, and the room catches up when it can.`);
    else if (state === "ended")
      note(problem ? `warning: ${problem} The game goes on without it.` : `Room ${code} is closed.`);
    else if (told === "behind") note("The server is back, and the room has caught up.");
    told = state;
  };
  room.subscribe(tell);
  tell();
}

/** From now on, tells on standard error of what happens in the live room while no line is typed. */
export function tellOfRoom(hosted: HostedEvening): void {
  tellOfJoins(hosted);
  tellOfClaims(hosted);
  tellOfServer(hosted);
}
