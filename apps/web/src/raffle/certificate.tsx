import { isOwnMachine } from "@fairdraw/core/base";
import { raffleTitle, type ShownRaffle } from "@fairdraw/core/raffle";
import type { ReactElement } from "react";
import { formatWhen } from "@/browser/files.ts";
import { useWords } from "@/language/words.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import styles from "./certificate.module.css";
import { Results } from "./results.tsx";

interface CertificateProps {
  view: ShownRaffle;
  /** When it was sealed, in ISO 8601. */
  sealedAt?: string;
  proof: string | null;
}

/** The page that is signed and kept once a raffle is over, in the nearest language. */
export function Certificate({ view, sealedAt, proof }: CertificateProps): ReactElement {
  const { say, tell, locale } = useWords();
  const code = proof !== null && !isOwnMachine(proof) ? proof : null;
  return (
    <section className={styles.certificate} aria-label={say("certificate")}>
      <header>
        <p>{say("certificate")}</p>
        <h2 dir="auto">{raffleTitle(view, tell)}</h2>
        {sealedAt && <p>{say("certificate-drawn-on", { date: formatWhen(sealedAt, locale) })}</p>}
      </header>
      <Results view={view} />
      <div className={styles.check}>
        {code && <QrCode className={styles.code} text={code} label={say("certificate-code")} />}
        <p>
          {say("certificate-how-to-check", { canScan: code !== null })}{" "}
          {say(view.sealed ? "certificate-compare" : "certificate-typed-seed")}
        </p>
      </div>
      <div className={styles.signatures}>
        <p>{say("certificate-drawn-by")}</p>
        <p>{say("certificate-witnessed-by")}</p>
      </div>
    </section>
  );
}
