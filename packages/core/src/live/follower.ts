import { createParser } from "eventsource-parser";
import { Watched } from "../base/index.ts";
import { type EveningSettings, type EveningView, type ShownCall, shownCalls } from "../bingo/evening/index.ts";
import { type Variant, variantOf } from "../bingo/variants/index.ts";
import { createRandom, type Random } from "../random/index.ts";
import { digestOf } from "./keys.ts";
import type { RoomFile } from "./protocol.ts";
import { type Network, Relay, RelayError } from "./relay.ts";
import { settingsIn } from "./room-files.ts";
import { type RoomSnapshot, viewOf } from "./snapshot.ts";

/** A room as a screen draws it. */
export interface FollowedRoom {
  snapshot: RoomSnapshot;
  view: EveningView;
  variant: Variant;
  calls: ShownCall[];
}

/** What a follower knows. */
export interface Following {
  /** `behind` while the relay cannot be reached, `no-host` while it cannot reach the host, and `gone` if it has no such room. */
  state: "connecting" | "live" | "behind" | "no-host" | "gone";
  /** The latest that was seen. */
  room: FollowedRoom | null;
}

/** Enough to show a room again with no network. */
export interface KeptRoom {
  snapshot: string;
  plan: string;
}

/** So that a whole room does not come back to a new server in the same instant. */
const LONGEST_WAIT_MS = 5_000;
/** The first event comes at once, unless a proxy holds the stream back. Asking again that often then stands in for it. */
const FIRST_EVENT_MS = 3_000;
/** The relay sends a heartbeat every ten seconds. */
const LONGEST_SILENCE_MS = 25_000;
const SECONDS_FOR_PICTURES = 120;

/** Follows a live room, for a phone or a projector, through dead spots and restarts. */
export class RoomFollower extends Watched<Following> {
  readonly relay: Relay;
  readonly code: string;
  readonly #random: Random;
  readonly #files: Partial<Record<RoomFile, { hash: string; text: string }>> = {};
  #settings: EveningSettings | undefined;
  #picturesAskedFor: string | undefined;
  #running: AbortController | undefined;

  /** @param kept What {@link kept} gave before a reload. If it is damaged, the room is fetched afresh. */
  constructor(site: string, code: string, network: Network, kept?: KeptRoom, random: Random = createRandom()) {
    super({ state: "connecting", room: null });
    [this.relay, this.code, this.#random] = [new Relay(site, network), code, random];
    if (kept) this.resume(kept);
  }

  /** Shows a room that was kept, unless it has seen a later one. */
  resume(kept: KeptRoom): void {
    try {
      const snapshot: RoomSnapshot = JSON.parse(kept.snapshot);
      if (snapshot.revision <= (this.snapshot().room?.snapshot.revision ?? 0)) return;
      if (kept.plan !== this.#files.plan?.text) this.#keepFile("plan", kept.plan);
      this.#draw(snapshot);
    } catch {
      delete this.#files.plan;
    }
  }

  get kept(): KeptRoom | undefined {
    const [{ room }, { plan }] = [this.snapshot(), this.#files];
    return room && plan && plan.hash === room.snapshot.files.plan
      ? { snapshot: JSON.stringify(room.snapshot), plan: plan.text }
      : undefined;
  }

  /** Catches up at once, and goes on following. A page does so whenever it comes into sight, or its network comes back. */
  start(): void {
    this.stop();
    this.#running = new AbortController();
    this.#follow(this.#running.signal);
  }

  /** Frees its connection, of which a browser has only six. */
  stop(): void {
    this.#running?.abort();
  }

  async #follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        await this.#take(await this.relay.text(`/rooms/${this.code}`, { signal }), signal);
        if (this.snapshot().state !== "no-host") this.#enter("live");
        if (await this.#stream(signal)) this.#enter("behind", signal);
      } catch (error) {
        // A snapshot that cannot be drawn is as good as none.
        this.#enter(error instanceof RelayError && error.reason === "no-such-room" ? "gone" : "behind", signal);
      }
      await this.relay.wait(this.#random.below(LONGEST_WAIT_MS), signal);
    }
  }

  /** @returns Whether events were coming until it broke. */
  async #stream(signal: AbortSignal): Promise<boolean> {
    const { fetch, clock } = this.relay.network;
    const connection = new AbortController();
    const abort = (): void => connection.abort();
    const snapshots: string[] = [];
    const parser = createParser({
      onEvent: ({ data }) => snapshots.push(data),
      onComment: (beat) => this.#enter(beat.trim() === "away" ? "no-host" : "live"),
    });
    let [cancel, wasOpen] = [clock.after(signal.aborted ? 0 : FIRST_EVENT_MS, abort), false];
    signal.addEventListener("abort", abort);
    try {
      const response = await fetch(this.relay.urlOf(`/rooms/${this.code}/events`), { signal: connection.signal });
      const reader = response.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
      for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
        cancel();
        [cancel, wasOpen] = [clock.after(LONGEST_SILENCE_MS, abort), true];
        parser.feed(piece.value);
        for (const snapshot of snapshots.splice(0)) await this.#take(snapshot, signal);
      }
    } catch {
      // However it broke, the cure is to ask again.
    }
    cancel();
    abort();
    signal.removeEventListener("abort", abort);
    return wasOpen;
  }

  async #take(text: string, signal: AbortSignal): Promise<void> {
    const snapshot: RoomSnapshot = JSON.parse(text);
    const { plan, pictures } = snapshot.files;
    if (plan !== this.#files.plan?.hash) await this.#fetchPlan(plan, signal);
    if (snapshot.revision > (this.snapshot().room?.snapshot.revision ?? 0)) {
      this.#draw(snapshot);
      this.#enter("live");
    }
    if (pictures && pictures !== this.#picturesAskedFor) this.#fetchPictures(pictures, signal);
  }

  /** A new plan reaches the relay just after the snapshot that names it. */
  async #fetchPlan(hash: string | undefined, signal: AbortSignal): Promise<void> {
    const first = await this.#fetchFile("plan", hash, signal).catch(() => null);
    if (first === null) await this.relay.wait(500, signal);
    this.#keepFile("plan", first ?? (await this.#fetchFile("plan", hash, signal)));
  }

  /** Captions stand in until they have come. If they do not, the next snapshot asks again. */
  async #fetchPictures(hash: string, signal: AbortSignal): Promise<void> {
    this.#picturesAskedFor = hash;
    try {
      this.#keepFile("pictures", await this.#fetchFile("pictures", hash, signal, SECONDS_FOR_PICTURES));
      const { room } = this.snapshot();
      if (room) this.#draw(room.snapshot);
    } catch {
      this.#picturesAskedFor = undefined;
    }
  }

  async #fetchFile(name: RoomFile, hash: string | undefined, signal: AbortSignal, seconds?: number): Promise<string> {
    const text = await this.relay.text(`/rooms/${this.code}/files/${name}?v=${hash}`, { signal, seconds });
    if (digestOf(text) === hash) return text;
    throw new RelayError(this.relay.site);
  }

  #keepFile(name: RoomFile, text: string): void {
    this.#settings = settingsIn({ plan: this.#files.plan?.text, pictures: this.#files.pictures?.text, [name]: text });
    this.#files[name] = { hash: digestOf(text), text };
  }

  #draw(snapshot: RoomSnapshot): void {
    if (!this.#settings) return;
    const [view, variant] = [viewOf(snapshot, this.#settings), variantOf(this.#settings)];
    this.show({ room: { snapshot, view, variant, calls: shownCalls(view.game, variant) } });
  }

  #enter(state: Following["state"], unless?: AbortSignal): void {
    if (state !== this.snapshot().state && !unless?.aborted) this.show({ state });
  }
}
