import { type Draft, layoutOfDraft } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { CURRENCY_OPTIONS } from "@/ui/currency-options.ts";
import { bindFields, Checkbox, Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Hint, Panel, Row, Stack, WithSidebar } from "@/ui/layout.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { AccountsButton } from "../accounts/accounts-button.tsx";
import { EveningLink } from "../evening/evening-link.tsx";
import { LedgerList } from "../evening/ledger-list.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { HowLong } from "../forecast/how-long.tsx";
import { GoLiveForm } from "../live/go-live.tsx";
import { RaffleList } from "../raffles/raffle-list.tsx";
import { PlayAlong } from "../room/play-along.tsx";
import { openProjector } from "../room/projector-channel.ts";
import { CardOptions } from "./card-options.tsx";
import { GamesEditor } from "./games-editor.tsx";
import { LookFields } from "./look-fields.tsx";
import { SavedEvenings } from "./saved-evenings.tsx";
import { startEvening } from "./start.ts";
import { StartButton, Welcome } from "./welcome.tsx";

function cardsOf({ hasSet, set, usesList }: Draft): string {
  if (hasSet) return `set ${set.slice(0, 20).toUpperCase()}`;
  return usesList ? "made from your list" : "shop-bought";
}

/** One button starts a game. Everything that a whole evening needs is folded away under it. */
export function Setup({ draft }: { draft: Draft }): ReactElement {
  const { edit, tab, ledger, raffles } = useEvening();
  const bind = bindFields(draft, edit);
  const { usesList } = draft;

  return (
    <WithSidebar>
      <Form onSubmit={() => startEvening(tab.caller)}>
        <Welcome draft={draft} />
        <Panel title="Plan the evening">
          <Folded title={`Patterns and prizes: ${countOf(draft.games.length, "game")}`}>
            <GamesEditor
              games={draft.games}
              layout={layoutOfDraft(draft)}
              cage={draft.cage}
              onChange={(games) => edit({ games })}
            />
          </Folded>
          <Folded title={`Raffles: ${raffles.length || "none"}`}>
            <RaffleList />
          </Folded>
          <Folded title={`Cards: ${cardsOf(draft)}`}>
            <CardOptions draft={draft} />
          </Folded>
          <Folded title="Logo, sponsor and colour">{() => <LookFields draft={draft} />}</Folded>
          <Folded>
            <Field label="Title" hint="Shown to the room and on the report." {...bind("title")} />
            <Select label="Currency" options={CURRENCY_OPTIONS} {...bind("currency")} />
            <div>
              <Checkbox
                label={
                  usesList
                    ? "We draw slips from a hat, and type each one in"
                    : "We draw from a real cage, and type each ball in"
                }
                {...bind("cage")}
              />
              <Checkbox
                label={`A claim still counts after the next ${usesList ? "call" : "ball is called"}`}
                {...bind("lateClaims")}
              />
            </div>
            {!draft.cage && <SeedField {...bind("seed")} />}
          </Folded>
          <Folded title="How long will it take?">{() => <HowLong />}</Folded>
          {draft.games.length > 1 && <StartButton>Start the evening</StartButton>}
        </Panel>
      </Form>
      <Stack>
        <Panel title="Cards for the room">
          {ledger.handOuts.length > 0 ? (
            <LedgerList />
          ) : (
            <Hint>
              {usesList ? "They are made from your list, and each has" : "Any bingo cards will do. Fairdraw's own have"}{" "}
              an id, by which a claim is checked in seconds.
            </Hint>
          )}
          <Row>
            <EveningLink path="/bingo/print/">Print cards</EveningLink>
            <EveningLink path="/bingo/phones/">Send to phones</EveningLink>
          </Row>
        </Panel>
        <Panel title="Raising money?">
          <Hint>Give the price of a card and your costs, and see what the evening raises.</Hint>
          <Row>
            <AccountsButton />
          </Row>
        </Panel>
        <Panel title="A live room">
          <GoLiveForm start={startEvening} />
        </Panel>
        <Panel title="A second screen">
          <Hint>It welcomes the room now, and follows the game once you start.</Hint>
          <Row>
            <Button onClick={openProjector}>Open the projector</Button>
          </Row>
        </Panel>
        <SavedEvenings />
        {!usesList && variantOf(draft).playAlong && (
          <Panel title="Just one board">
            <PlayAlong calls={[]} />
          </Panel>
        )}
      </Stack>
    </WithSidebar>
  );
}
