"use client";

import { type CurrencyCode, formatAmount } from "@fairdraw/core/money";
import { type CashSheet, EMPTY_SHEET, type Outgoings, readSheet } from "@fairdraw/core/money/cash";
import { type ReactElement, useMemo, useState } from "react";
import { useLocale } from "@/browser/amounts.ts";
import { usePrizesLink } from "@/browser/prizes-link.ts";
import { useStored } from "@/browser/storage.ts";
import { classes } from "@/browser/styling.ts";
import { usualCurrency } from "@/browser/usual-currency.ts";
import { Button } from "@/ui/button.tsx";
import { CURRENCY_OPTIONS } from "@/ui/currency-options.ts";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Columns, Felt, Hint, Row, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { BalancePanel } from "./balance.tsx";
import styles from "./cash.module.css";
import { CountSheet } from "./count-sheet.tsx";
import { EveningPrizes, filledInBy } from "./evening-prizes.tsx";
import { OwnPieces } from "./own-pieces.tsx";
import { Pay, Share } from "./pay-and-share.tsx";
import { STORED_SHEETS } from "./stored-sheets.ts";
import { Tray } from "./tray.tsx";

/** The count, with all that follows from it. */
export function CashBoxView(): ReactElement {
  const { value: kept, store: keep, isKept, isLive } = useStored(STORED_SHEETS);
  const locale = useLocale();
  const [isClearing, setIsClearing] = useState(false);
  const { prizes, ...link } = usePrizesLink();
  const filled = useMemo(() => filledInBy(prizes), [prizes]);

  const currency = prizes?.currency ?? kept.currency ?? (isLive ? usualCurrency() : "USD");
  const [asked, setAsked] = useState<Outgoings & { currency: CurrencyCode }>({ currency });
  if (asked.currency !== currency) setAsked({ currency });
  const sheet = kept.sheets[currency] ?? EMPTY_SHEET;
  const reading = useMemo(
    () =>
      readSheet({ ...sheet, ...filled }, currency, {
        ...asked,
        prizes: prizes?.owed,
        areOwed: Boolean(prizes?.box),
      }),
    [sheet, filled, currency, asked, prizes],
  );
  const { payouts, total, balance, denominations, mistakes } = reading;

  function change(changes: Partial<CashSheet>): void {
    keep({ currency, sheets: { ...kept.sheets, [currency]: { ...sheet, ...changes } } });
  }

  function changeCurrency(code: CurrencyCode): void {
    keep({ ...kept, currency: code });
    link.forget();
  }

  function clear(): void {
    change(EMPTY_SHEET);
    setIsClearing(false);
  }

  return (
    <>
      <Stack className={classes("screen-only", styles.page)}>
        {link.problem && <Notice tone="error">{link.problem}</Notice>}
        {!isKept && (
          <Notice tone="error">
            This browser cannot keep the count, so a reload would lose it. You can go on, and print it.
          </Notice>
        )}
        {prizes && payouts.prizes && (
          <EveningPrizes prizes={prizes} payouts={payouts.prizes} isFollowing={link.isFollowing} />
        )}
        <WithSidebar>
          <Felt>
            <Row className={styles.top}>
              <Select label="Currency" value={currency} options={CURRENCY_OPTIONS} onChange={changeCurrency} />
              <p className={styles.total} role="status">
                Total <strong>{total === null ? "?" : formatAmount(total, currency, locale)}</strong>
              </p>
            </Row>
            <OwnPieces
              key={currency}
              currency={currency}
              typed={sheet.denominations ?? ""}
              error={mistakes.denominations?.message}
              onChange={(typed) => change({ denominations: typed })}
            />
            <Tray
              currency={currency}
              counts={sheet.counts}
              reading={reading}
              onChange={(counts) => change({ counts })}
            />
            <Row>
              <Button tone="primary" disabled={!balance} onClick={() => window.print()}>
                Print the sheet
              </Button>
              <Button tone="quiet" onClick={() => setIsClearing(true)}>
                New count
              </Button>
            </Row>
          </Felt>
          <BalancePanel currency={currency} typed={sheet} filled={filled} reading={reading} onChange={change} />
        </WithSidebar>
        <Folded title="Pay or share a prize from the box">
          <Columns key={currency} least="22rem">
            <Pay currency={currency} payouts={payouts.payment} onAsk={(payment) => setAsked({ ...asked, payment })} />
            <Share
              currency={currency}
              denominations={denominations}
              payouts={payouts.shares}
              onAsk={(shares) => setAsked({ ...asked, shares })}
            />
          </Columns>
          <Hint>
            The payments, the float and the deposit are planned together, so no piece is used twice. If the box cannot
            make them all, the payments come first.
          </Hint>
        </Folded>
        <ConfirmDialog
          open={isClearing}
          title="Start a new count?"
          confirmLabel="Clear the count"
          onConfirm={clear}
          onCancel={() => setIsClearing(false)}
        >
          This clears the pieces, the float, the takings and the prizes paid.
        </ConfirmDialog>
      </Stack>
      {balance && (
        <CountSheet currency={currency} denominations={denominations} pieces={reading.pieces} balance={balance} />
      )}
    </>
  );
}
