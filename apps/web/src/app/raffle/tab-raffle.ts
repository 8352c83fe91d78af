import { attempt, InputError } from "@fairdraw/core/base";
import { type CurrencyCode, usualRounding } from "@fairdraw/core/money";
import { EMPTY_RAFFLE, type KeptRaffle, keptOf, RaffleHost, type SavedRaffle } from "@fairdraw/core/raffle";
import { freshSeed } from "@fairdraw/core/random";
import { readRecord } from "@fairdraw/core/records";
import { DOUBLE_TAP_MS } from "@/browser/double-tap.ts";
import { usualCurrency } from "@/browser/usual-currency.ts";
import { RAFFLES, readStoredRaffle, type StoredRaffle } from "./stored-raffles.ts";

/** A tab that has just opened asks `anyone?`. The one that runs a raffle answers `here`, and says so when it takes over. */
type TabMessage = "anyone?" | "here";

/** What a raffle is known by, and then all that happened in it. */
function storyOf({ seal, startedAt, moves }: SavedRaffle): string {
  return JSON.stringify([seal, startedAt, ...moves]).slice(0, -1);
}

/** The raffle that this tab has open: its `RaffleHost`, stored in the browser and kept from other tabs. */
export class TabRaffle {
  readonly host: RaffleHost;
  readonly id: string;
  #currency: CurrencyCode;
  #revision: number;
  #stepAside = (): void => {};

  private constructor({ kept, currency }: StoredRaffle, id: string = freshSeed().slice(0, 16), revision: number = 0) {
    [this.id, this.#currency, this.#revision] = [id, currency, revision];
    this.host = new RaffleHost(kept, {
      clock: Date,
      money: () => ({ currency: this.#currency, rounding: usualRounding(this.#currency), hasAccounts: false }),
      save: (raffle) => this.#write(raffle),
      asks: true,
      doublePressMs: DOUBLE_TAP_MS,
    });
  }

  /** A new raffle, with nothing typed. */
  static blank(): TabRaffle {
    return new TabRaffle({ kept: { draft: EMPTY_RAFFLE }, currency: usualCurrency() });
  }

  /**
   * A stored raffle, or a new one if there is none under the id. It writes nothing.
   * @throws `InputError` if it is damaged or from a newer Fairdraw.
   */
  static async resume(id: string | null): Promise<TabRaffle> {
    const found = id === null ? undefined : await RAFFLES.find(id);
    if (id === null || found === undefined) return TabRaffle.blank();
    const stored = readStoredRaffle(found);
    return new TabRaffle(stored, id, stored.revision);
  }

  /**
   * The raffle of a file. If it is stored already, whichever has gone further is opened in that place.
   * @throws `InputError` if it is no raffle's record, or disagrees with its replay.
   */
  static async ofFile(bytes: Uint8Array): Promise<TabRaffle> {
    const record = readRecord(bytes);
    if (record.game === "bingo") throw new InputError("It is a bingo evening. Open it under Bingo, with its raffles.");
    if (record.game !== "raffle") throw new InputError("It is a record, but not of a raffle.");
    const asNew = new TabRaffle({ kept: keptOf(record), currency: usualCurrency() });
    for (const [id, found] of await RAFFLES.list()) {
      const stored = attempt(() => readStoredRaffle(found));
      if (!stored.ok || !stored.value.kept.sealed) continue;
      const [own, filed] = [storyOf(stored.value.kept.sealed), storyOf(record)];
      if (own.startsWith(filed)) return TabRaffle.resume(id);
      if (!filed.startsWith(own)) continue;
      const further = new TabRaffle({ ...stored.value, kept: keptOf(record) }, id, stored.value.revision);
      await further.host.dispatch({ type: "save" });
      return further;
    }
    return asNew;
  }

  /** What a share of the takings is worked out in. */
  get currency(): CurrencyCode {
    return this.#currency;
  }

  /** Whether nothing is typed in it, so that it need not be kept. */
  get isBlank(): boolean {
    const { title, tickets, unsold, names, prizes } = this.host.snapshot().draft;
    return (title + tickets + unsold + names + prizes).trim() === "";
  }

  readonly setCurrency = (currency: CurrencyCode): void => {
    this.#currency = currency;
    this.host.reread();
    this.host.press({ type: "save" });
  };

  /** A new raffle for the same room, and so in the same language and currency. */
  another(): TabRaffle {
    const { language } = this.host.snapshot().draft;
    return new TabRaffle({ kept: { draft: { ...EMPTY_RAFFLE, language } }, currency: this.#currency });
  }

  /** Makes it the raffle that the page opens next time. Only a new one is written. */
  async makeCurrent(): Promise<void> {
    await (this.#revision === 0 ? this.host.dispatch({ type: "save" }) : RAFFLES.markCurrent(this.id));
  }

  /** This raffle with whatever another tab has added. Moves that could not be stored live on if it added nothing. */
  async latest(): Promise<TabRaffle> {
    const found = await RAFFLES.find(this.id);
    if (found !== undefined)
      return readStoredRaffle(found).revision === this.#revision ? this : TabRaffle.resume(this.id);
    return this.isBlank ? TabRaffle.resume(await RAFFLES.current()) : this;
  }

  /**
   * Keeps to one tab, until the function that it returns is called.
   * @param takesOver Whether any other tab steps aside, rather than this one.
   */
  watchTabs(takesOver: boolean, stepAside: () => void): () => void {
    const tabs = new BroadcastChannel("fairdraw-raffle-1");
    const tell = (message: TabMessage): void => tabs.postMessage(message);
    this.#stepAside = stepAside;
    tabs.onmessage = ({ data }: MessageEvent<TabMessage>): void => (data === "here" ? stepAside() : tell("here"));
    tell(takesOver ? "here" : "anyone?");
    return () => {
      this.#stepAside = (): void => {};
      tabs.close();
    };
  }

  async #write(kept: KeptRaffle): Promise<string | null> {
    const stored: StoredRaffle = { kept, currency: this.#currency };
    const outcome = await RAFFLES.write(this.id, this.#revision, JSON.stringify(stored));
    if (outcome === "stored") this.#revision++;
    if (outcome === "overtaken") this.#stepAside();
    return RAFFLES.whyUnsaved(outcome);
  }
}
