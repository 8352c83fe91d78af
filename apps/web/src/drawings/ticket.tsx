import { paperOf, type TicketPaper } from "@fairdraw/core/raffle";
import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import { FittedText } from "./face.tsx";
import styles from "./ticket.module.css";

/** Each carries `--paper-ink`. */
const PAPERS: Record<TicketPaper, string> = {
  blue: "var(--column-blue)",
  red: "var(--column-red)",
  yellow: "var(--column-yellow)",
  green: "var(--column-3)",
  orange: "var(--column-4)",
  purple: "var(--column-2)",
  pink: "#ffb3d1",
  white: "#ffffff",
  grey: "var(--column-white)",
  buff: "#e6c27a",
};

interface TicketProps {
  /** As the host named it. One that is not known gets plain paper. */
  colour?: string | null;
  small?: string;
  large: string;
}

/** A raffle ticket, as wide as its parent. */
export function Ticket({ colour = null, small, large }: TicketProps): ReactElement {
  const paper = paperOf(colour);
  return (
    <div className={styles.holder}>
      <div className={styles.ticket} style={variables({ "--ticket": paper ? PAPERS[paper] : undefined })}>
        {small && (
          <div className={styles.small}>
            <FittedText text={small} />
          </div>
        )}
        <div className={styles.large}>
          <FittedText text={large} />
        </div>
      </div>
    </div>
  );
}
