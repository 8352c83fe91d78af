"use client";

import { attempt } from "@fairdraw/core/base";
import { nightAfter } from "@fairdraw/core/bingo/caller";
import { checkEveningSettings, draftOf } from "@fairdraw/core/bingo/evening";
import { hasEvening, parseEveningLink, resumeEvening } from "@fairdraw/core/records";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { refusalOf } from "@/browser/files.ts";
import { useLink } from "@/browser/use-link.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { usualCurrency } from "@/browser/usual-currency.ts";
import { PageFrame } from "@/frame/page-frame.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { lastEvening, linkedEvening, nextSetUp } from "../storage/first-evening.ts";
import { deleteEvening, EVENINGS } from "../storage/stored-evenings.ts";
import { TabEvening } from "../storage/tab-evening.ts";
import type { EveningPage } from "../storage/version-1.ts";
import { useTellingCashBox } from "./cash-box-link.tsx";
import styles from "./evening.module.css";
import { closeRoomOf, HostingProvider } from "./hosting.tsx";
import { EveningContext } from "./use-evening.ts";
import { Warnings } from "./warnings.tsx";

interface OpenEveningProps {
  page: EveningPage;
  title: string;
  lead: string;
  children: ReactNode;
}

interface Opened {
  tab: TabEvening;
  takesOver?: boolean;
  isElsewhere?: boolean;
  isFromLink?: boolean;
  /** Whether this page made it up, so that it need not be kept unless the host changes it. */
  isOwnMaking?: boolean;
  /** Why a link or the last evening could not be opened. */
  problem?: string;
}

function Elsewhere({ onTakeBack, onLeave }: { onTakeBack: () => void; onLeave: () => void }): ReactElement {
  return (
    <Felt className={styles.elsewhere}>
      <h2>Bingo is open in another tab</h2>
      <p role="alert">Only one tab can run an evening at a time. If you go on here, the other one stops.</p>
      <Row centred>
        <Button tone="primary" onClick={onTakeBack}>
          Go on here
        </Button>
        <ButtonLink path="/bingo/projector/">Make this tab the projector</ButtonLink>
        <Button onClick={onLeave}>Set up another evening</Button>
      </Row>
    </Felt>
  );
}

/** A page that shows the evening of its link, or else the one that was open last, or else a new one. */
export function OpenEvening({ page, title, lead, children }: OpenEveningProps): ReactElement {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [leaving, setLeaving] = useState<{ go: () => void } | null>(null);
  const { tab, takesOver = false, isElsewhere } = opened ?? {};
  const snapshot = useSyncExternalStore(
    tab?.caller.subscribe ?? (() => () => {}),
    () => tab?.caller.snapshot(),
    () => undefined,
  );
  const problem = opened?.problem;
  const isSetUp = snapshot?.draft !== null;
  const wouldLose = Boolean(snapshot?.unsaved) && !isSetUp;

  async function open(find: () => Promise<TabEvening | null>, how: Partial<Opened> = {}): Promise<void> {
    try {
      const found = await find();
      if (found) setOpened({ ...how, tab: found });
      else await switchTo(await nextSetUp(page), { ...how, isOwnMaking: true });
    } catch (error) {
      const problem = `The last evening cannot be resumed, and is left as it was. ${refusalOf(error)}`;
      setOpened({ tab: await nextSetUp(page), problem });
    }
  }

  /** It at once becomes the one that other pages and tabs open, so that they share its ledger. */
  async function switchTo(next: TabEvening, how: Partial<Opened> = {}): Promise<void> {
    await next.makeCurrent();
    if (opened?.isOwnMaking && tab?.isUntouched && tab.id !== next.id) await deleteEvening(tab.id);
    // Otherwise the screen would be seen a moment before it follows the caller, and a digit typed then would be lost.
    flushSync(() => setOpened({ ...how, tab: next, takesOver: true }));
  }

  /** An evening that storage has refused exists only in this page, so every way out asks first. */
  function askIfUnsaved(go: () => void): void {
    tab?.caller.settle();
    if (wouldLose) setLeaving({ go });
    else go();
  }

  async function leave(from: TabEvening): Promise<void> {
    await switchTo(TabEvening.setUp(...nightAfter(resumeEvening(from.record()))), { isOwnMaking: true });
    if (from.caller.snapshot().view.over) await closeRoomOf(from.caller);
  }

  const link = useLink((fragment) => {
    const linked = attempt(() => (hasEvening(fragment) ? parseEveningLink(fragment) : null));
    if (!linked.ok) {
      if (opened) setOpened({ ...opened, problem: linked.error.message });
      else open(lastEvening, { problem: linked.error.message });
    } else if (linked.value) {
      const settings = linked.value;
      link.forget();
      askIfUnsaved(async () => switchTo(await linkedEvening(settings, page), { isFromLink: true }));
    } else if (!opened) open(lastEvening);
  });

  const catchUp = useEffectEvent((stale: TabEvening) => open(() => stale.latest()));

  useEffect(() => {
    if (!tab || isElsewhere) return undefined;
    EVENINGS.keepForThisTab(tab.id);
    const stop = tab.watchTabs(
      takesOver,
      () => setOpened({ tab, isElsewhere: true }),
      () => catchUp(tab),
    );
    return () => {
      stop();
      tab.caller.settle();
    };
  }, [tab, takesOver, isElsewhere]);

  useTellingCashBox(isElsewhere ? undefined : tab);
  useWindowEvent("beforeunload", (event) => wouldLose && event.preventDefault());
  // The Back button can bring a page back alive, with its timers and an evening that other pages have changed since.
  useWindowEvent("pagehide", () => tab?.caller.settle());
  useWindowEvent("pageshow", ({ persisted }) => persisted && !wouldLose && open(lastEvening));

  function dismiss(): void {
    link.forget();
    if (opened) setOpened({ ...opened, problem: undefined });
  }

  function answer(go?: () => void): void {
    setLeaving(null);
    go?.();
  }

  return (
    <PageFrame path="/bingo/" title={title} lead={lead} fill={page === "evening" && !isSetUp}>
      {problem && (
        <Notice tone="error" action={<Button onClick={dismiss}>Dismiss</Button>}>
          {problem}
        </Notice>
      )}
      {opened?.isFromLink && isSetUp && (
        <Notice tone="good">The evening from your link is filled in. Nothing starts until you say so.</Notice>
      )}
      {snapshot?.unsaved && !isElsewhere && (isSetUp || page !== "evening") && (
        <Notice tone="warning">{snapshot.unsaved}, so this evening is lost when you leave the page.</Notice>
      )}
      {page !== "evening" && !isElsewhere && Boolean(snapshot?.phoneClaims.length) && (
        <Notice tone="warning" comesIntoView action={<ButtonLink path="/bingo/">See the claim</ButtonLink>}>
          <span role="alert">Bingo! A true claim from a phone is waiting for you.</span>
        </Notice>
      )}
      {tab && isElsewhere && (
        <Elsewhere
          onTakeBack={() => open(() => tab.latest(), { takesOver: true })}
          // The other tab is handing out this evening's cards, so the new one has none of them.
          onLeave={() =>
            askIfUnsaved(() => switchTo(TabEvening.setUp(draftOf(checkEveningSettings({ currency: usualCurrency() })))))
          }
        />
      )}
      {tab && !isElsewhere && (
        <EveningContext key={tab.id} value={{ tab, switchTo, leave: () => askIfUnsaved(() => leave(tab)) }}>
          <Warnings caller={tab.caller} />
          <HostingProvider caller={tab.caller}>{children}</HostingProvider>
        </EveningContext>
      )}
      <ConfirmDialog
        open={leaving !== null}
        title="Leave without saving?"
        confirmLabel="Leave it"
        onConfirm={() => answer(leaving?.go)}
        onCancel={() => answer()}
      >
        This browser could not store the latest moves. They are lost unless you have downloaded the record.
      </ConfirmDialog>
    </PageFrame>
  );
}
