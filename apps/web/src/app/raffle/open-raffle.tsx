"use client";

import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { refusalOf } from "@/browser/files.ts";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { PageFrame } from "@/frame/page-frame.tsx";
import { LanguageField } from "@/language/language-field.tsx";
import { SetUp } from "@/raffle/set-up.tsx";
import { useRaffle, useRaffleLink } from "@/raffle/use-raffle.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { CURRENCY_OPTIONS } from "@/ui/currency-options.ts";
import { ConfirmDialog } from "@/ui/dialog.tsx";
import { Select } from "@/ui/field.tsx";
import { Felt, Hint, Panel, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Drawing } from "./drawing.tsx";
import { openProjector, useProjectors } from "./projector-channel.ts";
import styles from "./raffle.module.css";
import { SavedRaffles } from "./saved-raffles.tsx";
import { RAFFLES } from "./stored-raffles.ts";
import { TabRaffle } from "./tab-raffle.ts";

interface Opened {
  tab: TabRaffle;
  takesOver?: boolean;
  isElsewhere?: boolean;
  /** Why the last raffle could not be opened. */
  problem?: string;
}

function Frame({ fill, children }: { fill?: boolean; children?: ReactNode }): ReactElement {
  return (
    <PageFrame
      path="/raffle/"
      title="Raffle"
      lead="Draw tickets or names, under a seal that anyone can check."
      fill={fill}
    >
      {children}
    </PageFrame>
  );
}

function Running({ tab, problem, onOpen }: Opened & { onOpen: (next: TabRaffle) => void }): ReactElement {
  const { host, currency } = tab;
  const { draft, view, unsaved } = useRaffle(host);
  const proof = useRaffleLink(host, view);
  const [leavingFor, setLeavingFor] = useState<TabRaffle | null>(null);
  const wouldLose = unsaved !== null && !tab.isBlank;
  useProjectors({ title: draft.title, language: draft.language, view, proof });
  useWindowEvent("beforeunload", (event) => wouldLose && event.preventDefault());

  const others = <SavedRaffles tab={tab} onOpen={wouldLose ? setLeavingFor : onOpen} />;
  return (
    <Frame fill={view !== null}>
      {problem && !view && <Notice tone="error">{problem}</Notice>}
      {unsaved && (
        <div className="screen-only">
          <Notice tone="error">
            {unsaved}, so this raffle is lost when you leave the page.{view && " Download its record to keep it."}
          </Notice>
        </div>
      )}
      {view ? (
        <Drawing host={host} view={view} proof={proof} others={others} />
      ) : (
        <SetUp
          host={host}
          currency={currency}
          onSeal={() => host.dispatch({ type: "seal" })}
          language={
            <LanguageField
              value={draft.language}
              onChange={(language) => host.press({ type: "edit", changes: { language } })}
            />
          }
          money={
            <Select
              label="Currency"
              hint="Only a share of the takings needs the price and the currency."
              options={CURRENCY_OPTIONS}
              value={currency}
              onChange={tab.setCurrency}
            />
          }
        >
          <Panel title="For the room">
            <Hint>A second screen shows the seal and each winner, and never the list of entrants.</Hint>
            <Button onClick={openProjector}>Projector</Button>
          </Panel>
          <Panel title="Saved raffles">{others}</Panel>
        </SetUp>
      )}
      <ConfirmDialog
        open={leavingFor !== null}
        title="Leave without saving?"
        confirmLabel="Leave it"
        onConfirm={() => leavingFor && onOpen(leavingFor)}
        onCancel={() => setLeavingFor(null)}
      >
        This browser could not store the raffle. It is lost unless you have downloaded its record.
      </ConfirmDialog>
    </Frame>
  );
}

/** The raffle that was open last, or else a new one. Only one tab runs it. */
export function OpenRaffle(): ReactElement {
  const [opened, setOpened] = useState<Opened | null>(null);
  const { tab, takesOver = false, isElsewhere } = opened ?? {};

  async function open(finding: Promise<TabRaffle>, how: Partial<Opened> = {}): Promise<void> {
    try {
      setOpened({ ...how, tab: await finding });
    } catch (error) {
      const problem = `The last raffle cannot be resumed, and is left as it was. ${refusalOf(error)}`;
      setOpened({ ...how, tab: TabRaffle.blank(), problem });
    }
  }

  async function switchTo(next: TabRaffle): Promise<void> {
    await next.makeCurrent();
    if (tab?.isBlank && tab.id !== next.id) await RAFFLES.delete(tab.id);
    setOpened({ tab: next, takesOver: true });
  }

  const openLast = useEffectEvent(() => open(RAFFLES.current().then(TabRaffle.resume)));
  useEffect(() => {
    openLast();
  }, []);
  // The Back button can bring a page back alive, with a raffle that other pages have changed since.
  useWindowEvent("pageshow", ({ persisted }) => persisted && tab && open(tab.latest()));

  useEffect(() => {
    if (!tab || isElsewhere) return undefined;
    RAFFLES.keepForThisTab(tab.id);
    return tab.watchTabs(takesOver, () => setOpened({ tab, isElsewhere: true }));
  }, [tab, takesOver, isElsewhere]);

  if (!opened) return <Frame />;
  if (!isElsewhere) return <Running key={opened.tab.id} {...opened} onOpen={switchTo} />;
  return (
    <Frame>
      <Felt className={styles.elsewhere}>
        <h2>The raffle is open in another tab</h2>
        <p role="alert">Only one tab can run a raffle at a time. If you go on here, the other one stops.</p>
        <Row centred>
          <Button tone="primary" onClick={() => open(opened.tab.latest(), { takesOver: true })}>
            Go on here
          </Button>
          <ButtonLink path="/raffle/projector/">Make this tab the projector</ButtonLink>
        </Row>
      </Felt>
    </Frame>
  );
}
