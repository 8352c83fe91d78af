import type { ReactElement } from "react";
import { sentence } from "@/language/sentence.tsx";
import { useWords } from "@/language/words.tsx";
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
  return <QrCode text={link} label={useWords().say("join-qr")} />;
}

function Code({ code }: { code: string }): ReactElement {
  return (
    <output className={styles.code} aria-label={useWords().say("code-of-the-room")} aria-live="off">
      {code}
    </output>
  );
}

/** The address and the code, to be read from the back of a hall. */
export function JoinWords({ code, address, link }: Invitation): ReactElement {
  const { pieces } = useWords();
  return (
    <p className={styles.words}>
      <span>{sentence(pieces(link ? "join-by-scan" : "join-by-address", { address: <b>{address}</b> }))}</span>{" "}
      <span>{sentence(pieces("join-and-type", { code: <Code code={code} /> }))}</span>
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
