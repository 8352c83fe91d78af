import { headCount, latestRoom, rangeOf, runOfSeat, unitOf } from "@fairdraw/core/bingo/evening";
import { countOf, formatCount } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import type { HostedRoom } from "../evening/hosting.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./live.module.css";
import { type ListedSeat, SeatRow } from "./seat-row.tsx";

const ON_A_PAGE = 20;

function isFound({ name, first, last }: ListedSeat, sought: string): boolean {
  const number = Number.parseInt(sought, 10);
  return name.toLowerCase().includes(sought) || (first <= number && number <= last);
}

/** Who has joined, in that order, a page at a time. */
export function SeatList({ room }: { room: HostedRoom }): ReactElement | null {
  const { ledger, stock, view, press } = useEvening();
  const [sought, setSought] = useState("");
  const [wantedPage, setPage] = useState(0);
  const block = latestRoom(ledger);
  if (!block) return null;

  const seats = block.seats.map(({ name, removed = false }, place): ListedSeat => {
    const [first, last] = rangeOf(runOfSeat(block, place + 1));
    return { number: place + 1, name, removed, isWaiting: !removed && place >= block.playing, first, last };
  });
  const { joined, late } = headCount(block);
  const found = seats.filter((seat) => isFound(seat, sought.trim().toLowerCase()));
  const pages = Math.ceil(found.length / ON_A_PAGE);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));

  function seek(text: string): void {
    setSought(text);
    setPage(0);
  }

  return (
    <>
      <h3>{countOf(joined, "player")}</h3>
      {late > 0 && (
        <Notice action={!view.game.over && <Button onClick={() => press({ type: "let-in" })}>Let them in now</Button>}>
          {countOf(late, "latecomer")} will play from the next game.
        </Notice>
      )}
      {seats.length > ON_A_PAGE && (
        <Field type="search" label={`Find a name or a ${unitOf(stock)}'s number`} value={sought} onChange={seek} />
      )}
      {found.length === 0 ? (
        <Hint>{seats.length === 0 ? "Nobody has joined yet." : "Nobody was found."}</Hint>
      ) : (
        <ul className={styles.seats} aria-label="Who has joined">
          {found.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE).map((seat) => (
            <SeatRow key={seat.number} seat={seat} unit={unitOf(stock)} room={room} />
          ))}
        </ul>
      )}
      {pages > 1 && (
        <Row centred>
          <Button repeats disabled={page === 0} onClick={() => setPage(page - 1)}>
            Earlier
          </Button>
          <span role="status">
            Page {page + 1} of {formatCount(pages)}
          </span>
          <Button repeats disabled={page === pages - 1} onClick={() => setPage(page + 1)}>
            Later
          </Button>
        </Row>
      )}
    </>
  );
}
