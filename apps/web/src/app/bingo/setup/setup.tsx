import { BingoEvening, type EveningSettings } from "@fairdraw/core/bingo/evening";
import { CURRENCIES, CURRENCY_CODES } from "@fairdraw/core/money";
import { countOf } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Checkbox, Field, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SeedField } from "@/ui/seed-field.tsx";
import { useOnce } from "../caller/use-once.ts";
import { PlayAlong } from "../room/play-along.tsx";
import { KeptEvening } from "../storage/kept-evening.ts";
import { forgetLink } from "../use-night.ts";
import { CardOptions } from "./card-options.tsx";
import { CardsForTheRoom } from "./cards-for-the-room.tsx";
import { type Draft, draftOf, recallDraft, rememberDraft, settingsOf } from "./draft.ts";
import { GamesEditor } from "./games-editor.tsx";
import { HowLong } from "./how-long.tsx";
import { SavedEvenings } from "./saved-evenings.tsx";
import { StartButton, Welcome } from "./welcome.tsx";

interface SetupProps {
  /** The evening of the link that the page was opened with. */
  linked?: EveningSettings;
  /** Why a link or the last evening could not be opened. */
  problem?: string;
  onOpen: (kept: KeptEvening) => void;
}

const CURRENCY_OPTIONS = CURRENCY_CODES.map((value) => ({ value, label: `${value}, ${CURRENCIES[value].name}` }));

/** One button starts a game. Everything that a whole evening needs is folded away under it. */
export function Setup({ linked, problem, onOpen }: SetupProps): ReactElement {
  const [draft, setDraft] = useState(() => (linked ? draftOf(linked) : recallDraft()));
  const [seed, setSeed] = useState("");
  const { once } = useOnce();

  function edit(change: Partial<Draft>): void {
    setDraft({ ...draft, ...change });
    rememberDraft({ ...draft, ...change });
    forgetLink();
  }

  function start(): void {
    const evening = new BingoEvening(settingsOf(draft), draft.cage || seed.trim() === "" ? {} : { seed });
    rememberDraft(draft);
    once(() => onOpen(new KeptEvening(evening)))();
  }

  return (
    <>
      {problem && <Notice tone="error">{problem}</Notice>}
      {linked && <Notice tone="good">The evening from your link is filled in. Nothing starts until you say so.</Notice>}
      <WithSidebar>
        <Form onSubmit={start}>
          {(errorFor) => (
            <>
              <Welcome draft={draft} edit={edit} />
              <Panel title="Plan the evening">
                <Folded title={`Patterns and prizes: ${countOf(draft.games.length, "game")}`}>
                  <GamesEditor
                    games={draft.games}
                    settings={draft}
                    errorFor={errorFor}
                    onChange={(games) => edit({ games })}
                  />
                </Folded>
                <Folded
                  title={`Cards: ${draft.hasSet ? `set ${draft.set.slice(0, 20).toUpperCase()}` : "shop-bought"}`}
                >
                  <CardOptions draft={draft} edit={edit} errorFor={errorFor} />
                </Folded>
                <Folded>
                  <Field
                    label="Title"
                    hint="Shown to the room and on the report."
                    value={draft.title}
                    onChange={(title) => edit({ title })}
                    error={errorFor("title")}
                  />
                  <Select
                    label="Currency"
                    options={CURRENCY_OPTIONS}
                    value={draft.currency}
                    onChange={(currency) => edit({ currency })}
                  />
                  <div>
                    <Checkbox
                      label="We draw from a real cage, and type each ball in"
                      checked={draft.cage}
                      onChange={(cage) => edit({ cage })}
                    />
                    <Checkbox
                      label="A claim still counts after the next ball is called"
                      checked={draft.lateClaims}
                      onChange={(lateClaims) => edit({ lateClaims })}
                    />
                  </div>
                  {!draft.cage && <SeedField value={seed} onChange={setSeed} error={errorFor("seed")} />}
                </Folded>
                <Folded title="How long will it take?">{() => <HowLong draft={draft} />}</Folded>
                {draft.games.length > 1 && <StartButton>Start the evening</StartButton>}
              </Panel>
            </>
          )}
        </Form>
        <Stack>
          <CardsForTheRoom draft={draft} edit={edit} />
          <SavedEvenings onOpen={onOpen} />
          {draft.balls === 75 && (
            <Panel title="Just one board">
              <PlayAlong calls={[]} />
            </Panel>
          )}
        </Stack>
      </WithSidebar>
    </>
  );
}
