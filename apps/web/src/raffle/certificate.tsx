import { isOwnMachine } from "@fairdraw/core/base";
import type { RaffleView } from "@fairdraw/core/raffle";
import type { ReactElement } from "react";
import { formatWhen } from "@/browser/files.ts";
import { QrCode } from "@/ui/qr-code.tsx";
import styles from "./certificate.module.css";
import { Results } from "./results.tsx";

interface CertificateProps {
  view: RaffleView;
  /** When it was sealed, in ISO 8601. */
  sealedAt?: string;
  proof: string | null;
}

/** The page that is signed and kept once a raffle is over. */
export function Certificate({ view, sealedAt, proof }: CertificateProps): ReactElement {
  const canScan = proof && !isOwnMachine(proof);
  return (
    <section className={styles.certificate} aria-label="Certificate">
      <header>
        <p>Certificate of a draw</p>
        <h2 dir="auto">{view.title || "Raffle"}</h2>
        {sealedAt && <p>Sealed on {formatWhen(sealedAt)}</p>}
      </header>
      <Results view={view} />
      <div className={styles.check}>
        {canScan && <QrCode className={styles.code} text={proof} label="QR code that checks this certificate" />}
        <p>
          To check it, {canScan && "scan the code, or "}open the raffle’s record on Fairdraw’s page “Check a draw”.{" "}
          {view.sealed
            ? "The seal and the word there must be those that the room saw before the first ticket."
            : "The host typed the seed, so that does not show that the draw was left to chance."}
        </p>
      </div>
      <div className={styles.signatures}>
        <p>Drawn by</p>
        <p>Witnessed by</p>
      </div>
    </section>
  );
}
