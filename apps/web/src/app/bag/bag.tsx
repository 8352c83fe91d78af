import { type InputError, sum } from "@fairdraw/core/base";
import {
  BAG_COINS,
  type BagAction,
  type BagName,
  type CoinCounts,
  centsIn,
  formatAmount,
  oneCoin,
  otherBag,
  parseAmount,
  parseCoinCounts,
  priceHint,
} from "@fairdraw/core/money";
import { countOf, formatCount, say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { Coin } from "@/drawings/money.tsx";
import { Sack } from "@/drawings/sack.tsx";
import { type Announcement, Announcer } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Form } from "@/ui/form.tsx";
import { Felt, Hint, Pairs, Row } from "@/ui/layout.tsx";
import styles from "./bag.module.css";

interface BagProps {
  bag: BagName;
  counts: CoinCounts;
  announcement: Announcement;
  refusal: InputError | null;
  /** Reads an action, which may be refused, and does it. */
  act: (read: () => BagAction) => void;
}

function errorAt(field: string, refusal: InputError | null): string | undefined {
  return refusal?.field === field ? refusal.message : undefined;
}

function AddMany({ bag, refusal, act }: BagProps): ReactElement {
  const [answers, setAnswers] = useState(BAG_COINS.map(() => "0"));
  return (
    <Form onSubmit={() => act(() => ({ type: "add", bag, counts: parseCoinCounts(answers) }))}>
      <Pairs>
        {BAG_COINS.map(({ plural }, coin) => (
          <Field
            key={plural}
            label={plural[0].toUpperCase() + plural.slice(1)}
            inputMode="numeric"
            value={answers[coin]}
            onChange={(text) => setAnswers(answers.with(coin, text))}
            onFocus={(event) => event.target.select()}
            error={errorAt(plural, refusal)}
          />
        ))}
      </Pairs>
      <Button type="submit">Add these coins</Button>
    </Form>
  );
}

/** One bag, with its coins and all that can be done to it. */
export function Bag(props: BagProps): ReactElement {
  const { bag, counts, announcement, refusal, act } = props;
  const [price, setPrice] = useState("");
  const cents = centsIn(counts);
  const hint = priceHint(price);

  return (
    <Felt role="region" aria-label={`Bag ${bag}`}>
      <div className={styles.summary}>
        <div key={cents} className={styles.sack}>
          <Sack mark={bag} empty={cents === 0} />
        </div>
        <div>
          <h2>Bag {bag}</h2>
          <p className={styles.total}>{formatAmount(cents)}</p>
          <Hint>{cents === 0 ? "Empty" : countOf(sum(counts), "coin")}</Hint>
        </div>
      </div>
      <ul className={styles.coins}>
        {BAG_COINS.map((kind, coin) => (
          <li key={kind.name}>
            <button type="button" onClick={() => act(() => ({ type: "add", bag, counts: oneCoin(coin) }))}>
              <span className="unseen">Add a {kind.name}</span>
              <Coin cents={kind.cents} />
            </button>
            <b>{formatCount(counts[coin])}</b> {counts[coin] === 1 ? kind.name : kind.plural}
          </li>
        ))}
      </ul>
      <div className={styles.news}>
        <Announcer announcement={announcement} />
      </div>
      <Form onSubmit={() => act(() => ({ type: "buy", bag, cents: parseAmount(price) }))}>
        <Field
          label="Price"
          hint={hint ? say(hint) : "Such as 0.65 or 65¢."}
          inputMode="decimal"
          value={price}
          onChange={setPrice}
          error={errorAt("amount", refusal)}
          action={
            <Button type="submit" tone="primary">
              Buy
            </Button>
          }
        />
      </Form>
      <Row>
        <Button disabled={cents === 0} onClick={() => act(() => ({ type: "pour", bag }))}>
          Pour into bag {otherBag(bag)}
        </Button>
        <Button disabled={cents === 0} onClick={() => act(() => ({ type: "empty", bag }))}>
          Empty
        </Button>
      </Row>
      <Folded title="Add many coins">
        <AddMany {...props} />
      </Folded>
    </Felt>
  );
}
