import { parseWholeNumber } from "@fairdraw/core/base";
import {
  type CardOrder,
  eachRule,
  type HandOut,
  nextFree,
  PLAYER_COUNT,
  runRules,
  type Stock,
  unitOf,
} from "@fairdraw/core/bingo/evening";
import { parseNames } from "@fairdraw/core/bingo/phones";
import { type ReactElement, useId, useState } from "react";
import * as z from "zod/mini";
import { usePublicAddress } from "@/browser/public-address.ts";
import { type StorageKey, useStored } from "@/browser/storage.ts";
import { Button } from "@/ui/button.tsx";
import { bindFields, Field, Labelled } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { PublicAddress } from "@/ui/public-address.tsx";
import { EveningLink } from "../evening/evening-link.tsx";
import { LedgerList } from "../evening/ledger-list.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { AllLinks, CodeSheet, PlayerCode } from "./codes.tsx";
import styles from "./phones.module.css";

const WAYS = [
  ["one", "One at a time"],
  ["names", "List of names"],
  ["sheet", "Sheet of codes"],
] as const;

const typed = z.catch(z.string(), "");
const schema = z.object({
  way: z.catch(z.literal(WAYS.map(([way]) => way)), "one"),
  name: typed,
  names: typed,
  players: z.catch(z.string(), "12"),
  each: typed,
  from: typed,
});

/** The form as it is typed. An empty `each` or `from` leaves the choice to the ledger. */
type Typed = z.infer<typeof schema>;

const FORM: StorageKey<Typed> = { name: "fairdraw/phones/2", schema, fallback: schema.parse({}) };

function orderOf({ way, name, names, players, each, from }: Typed, stock: Stock): CardOrder {
  const run = {
    each: each.trim() === "" ? undefined : parseWholeNumber(each, eachRule(stock)),
    from: from.trim() === "" ? undefined : parseWholeNumber(from, runRules(stock).from),
  };
  if (way === "sheet") return { to: "codes", players: parseWholeNumber(players, PLAYER_COUNT), ...run };
  return { to: "phone", names: way === "names" ? parseNames(names) : [name], ...run };
}

/** Gives the next free cards to phones, and shows their codes. During a game it serves one player at a time. */
export function GiveCards({ offersEveryWay }: { offersEveryWay?: boolean }): ReactElement {
  const evening = useEvening();
  const { stock, ledger } = evening;
  const { value, store } = useStored(FORM);
  const site = usePublicAddress() ?? "";
  const [chosen, setChosen] = useState<HandOut | null>(null);
  // A code from before must not pass for the latecomer's.
  const [showsLatest, setShowsLatest] = useState(offersEveryWay);
  const group = useId();
  const form = offersEveryWay ? value : { ...value, way: "one" as const };
  const change = (changes: Partial<Typed>): void => store({ ...value, ...changes });
  const bind = bindFields(form, change);
  const [unit, free] = [unitOf(stock), nextFree(evening)];
  const onPhones = ledger.handOuts.filter(({ to }) => to === "phone" || (to === "codes" && offersEveryWay));
  const latest =
    showsLatest && form.way !== "names"
      ? onPhones.findLast(({ to }) => (to === "codes") === (form.way === "sheet"))
      : undefined;
  const shown = onPhones.find(({ from }) => from === chosen?.from) ?? latest;
  const named = onPhones.filter((handOut) => handOut.to === "phone" && handOut.name !== "");

  function give(): void {
    evening.dispatch({ type: "hand-out", order: orderOf(form, stock) }).then(() => setShowsLatest(true));
    change({ from: "", ...(form.way === "names" ? { names: "" } : { name: "" }) });
    setChosen(null);
  }

  const button = (
    <Button type="submit" tone="primary">
      Hand out
    </Button>
  );

  return (
    <>
      {offersEveryWay && (
        <Row className={styles.ways} role="radiogroup" aria-label="How to hand out">
          {WAYS.map(([way, label]) => (
            <label key={way}>
              <input type="radio" name={group} checked={way === form.way} onChange={() => change({ way })} />
              {label}
            </label>
          ))}
        </Row>
      )}
      {stock.list?.items.some(({ picture }) => picture) && (
        <Notice tone={stock.list.hideCaptions ? "warning" : "info"}>
          A link has no room for pictures, so a phone shows their captions.
          {stock.list.hideCaptions &&
            " The caller shows none: show the captions, or turn its Voice on to have them said."}
        </Notice>
      )}
      <Form onSubmit={give}>
        {form.way === "one" && (
          <Field
            label="Player's name (optional)"
            hint="A claim shows it. It is in no link."
            // A second Enter must not put a nameless card in place of the one that is being scanned.
            onKeyDown={(event) => event.key === "Enter" && form.name === "" && event.preventDefault()}
            action={button}
            {...bind("name")}
          />
        )}
        {form.way === "sheet" && <Field label="Players" inputMode="numeric" action={button} {...bind("players")} />}
        {form.way === "names" && (
          <>
            <Labelled label="Names" hint="One on each line. A claim shows them. They are in no link." name="names">
              {(control) => (
                <textarea
                  rows={6}
                  value={form.names}
                  onChange={(event) => change({ names: event.target.value })}
                  {...control}
                />
              )}
            </Labelled>
            {button}
          </>
        )}
        <Folded title={free === null ? "How many, and where to start" : `The next free ${unit} is ${free}`}>
          <Field
            label={`Number of ${unit}s for each player`}
            inputMode="numeric"
            placeholder={String(eachRule(stock).usual)}
            {...bind("each")}
          />
          <Field label={`Start at ${unit}`} inputMode="numeric" placeholder={String(free ?? "")} {...bind("from")} />
        </Folded>
      </Form>
      {shown?.to === "phone" && <PlayerCode site={site} handOut={shown} />}
      <PublicAddress />
      {shown?.to === "codes" && <CodeSheet key={shown.from} site={site} handOut={shown} />}
      {form.way === "names" && named.length > 0 && <AllLinks site={site} handOuts={named} />}
      <h3>Cards that are out</h3>
      <LedgerList showable={onPhones} onShow={setChosen} />
      {!offersEveryWay && (
        <EveningLink path="/bingo/phones/" tone="quiet">
          A list of names, or a sheet of codes
        </EveningLink>
      )}
    </>
  );
}
