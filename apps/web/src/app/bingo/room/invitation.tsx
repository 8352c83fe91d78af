import type { ReactElement } from "react";
import { QrCode } from "@/ui/qr-code.tsx";
import styles from "./invitation.module.css";

/** How to join a live room. */
export interface Invitation {
  code: string;
  /** As it is typed. */
  address: string;
  /** `null` if no phone could follow it. */
  link: string | null;
}

/** The QR code that joins the room. */
export function JoinCode({ link }: { link: string }): ReactElement {
  return <QrCode text={link} label="QR code that joins the game" />;
}

function Code({ code }: { code: string }): ReactElement {
  return (
    <output className={styles.code} aria-label="Room code" aria-live="off">
      {code}
    </output>
  );
}

/** The address and the code, to be read from the back of a hall. */
export function JoinWords({ code, address, link }: Invitation): ReactElement {
  return (
    <p className={styles.words}>
      <span>
        {link ? "To play, scan or go to" : "To play, go to"} <b>{address}</b>
      </span>{" "}
      <span>
        and type <Code code={code} />
      </span>
    </p>
  );
}

/** Both ways in, for the welcome and the interval. */
export function JoinPoster(invitation: Invitation): ReactElement {
  return (
    <div className={styles.poster}>
      {invitation.link && <JoinCode link={invitation.link} />}
      <JoinWords {...invitation} />
    </div>
  );
}

/** Both ways in, small, for those who come during a game. */
export function JoinBadge({ code, address, link }: Invitation): ReactElement {
  return (
    <div className={styles.badge}>
      <p>
        {address} <Code code={code} />
      </p>
      {link && <JoinCode link={link} />}
    </div>
  );
}
