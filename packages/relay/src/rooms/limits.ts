/** What a relay allows. Rates are counted by each server for itself. */
export interface Limits {
  /** In the whole store. */
  rooms: number;
  /** The plans and pictures of all rooms together. */
  storedBytes: number;
  /** A room's life after its last change. */
  lifeMs: number;
  playerBytes: number;
  publicationBytes: number;
  fileBytes: number;
  /** New claims from one seat. */
  claimsAMinute: number;
  /** Requests for the verdict on one claim. */
  repeatsAMinute: number;
  /** Requests from one room's host. */
  hostRequestsAMinute: number;
  /** Different wrong codes from one address, before it is slowed. */
  guessesAMinute: number;
  guessDelayMs: number;
  /** Tries of the host key from one address, right or wrong. */
  keyTriesAMinute: number;
  /** Of one room, on one server. */
  streams: number;
  /** A stream that is further behind is dropped. */
  backlogBytes: number;
  heartbeatMs: number;
  /** How long after its last request a host counts as away. */
  awayMs: number;
  /** How long a request for an empty inbox is held. */
  holdMs: number;
}

const MEGABYTE = 1024 * 1024;

export const USUAL_LIMITS: Limits = {
  rooms: 200,
  storedBytes: 500 * MEGABYTE,
  lifeMs: 24 * 3_600_000,
  playerBytes: 4 * 1024,
  publicationBytes: 2 * MEGABYTE,
  fileBytes: 10 * MEGABYTE,
  claimsAMinute: 20,
  repeatsAMinute: 600,
  hostRequestsAMinute: 12_000,
  guessesAMinute: 20,
  guessDelayMs: 500,
  keyTriesAMinute: 120,
  streams: 6_000,
  backlogBytes: 64 * 1024,
  heartbeatMs: 10_000,
  awayMs: 30_000,
  holdMs: 10_000,
};
