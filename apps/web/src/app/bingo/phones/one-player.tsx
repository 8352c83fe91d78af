import { cardLink, describePlayerCards } from "@fairdraw/core/bingo/phones";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { CopyField } from "@/ui/copy-field.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import { QrCode } from "@/ui/qr-code.tsx";
import styles from "./phones.module.css";
import type { WayProps } from "./props.ts";

/** One player's code to scan and link to copy, for a queue at the door. */
export function OnePlayer({ site, round, change }: WayProps): ReactElement | null {
  if (round === null) return null;
  const { from, each } = round.plan;
  const [{ player }] = round.handOuts;
  const [link, holding] = [cardLink(site, player), describePlayerCards(player)];
  return (
    <>
      <Felt className={styles.table}>
        <p className={styles.holding} aria-live="polite">
          Scan for {holding}
        </p>
        <QrCode className={styles.large} text={link} label={`QR code for ${holding}`} />
        <Row centred>
          <Button disabled={from <= each} onClick={() => change({ from: String(from - each) })}>
            Previous
          </Button>
          <Button tone="primary" onClick={() => change({ from: String(from + each) })}>
            Next player
          </Button>
        </Row>
      </Felt>
      <CopyField label="Link for this player" text={link} />
    </>
  );
}
