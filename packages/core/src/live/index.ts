export { cardsOfSeat, type Door, ownCard } from "./door.ts";
export { type FollowedRoom, type Following, RoomFollower } from "./follower.ts";
export { digestOf, hashOf, parsePlayerName, parseRoomCode, tokenOf } from "./keys.ts";
export {
  askToHost,
  findRelay,
  type HostStatus,
  type HostWorld,
  LiveHost,
  type RoomNotes,
  roomNotesSchema,
} from "./live-host.ts";
export { LivePlayer, type PlayerSnapshot, type SeatNotes, seatNotesSchema } from "./live-player.ts";
export {
  claimSchema,
  type Inbox,
  joinSchema,
  LIVE_API,
  type PendingClaim,
  type Publication,
  publicationSchema,
  RELAY_ERRORS,
  type Receipt,
  type RelayInfo,
  type RelayRefusal,
  ROOM_FILES,
  type RoomFile,
  type Seat,
  type Ticket,
} from "./protocol.ts";
export type { Network } from "./relay.ts";
export { PLAY_PAGE, parseRoomLink, playLink, projectorLink, type RoomLink } from "./room-link.ts";
export type { RoomOptions } from "./snapshot.ts";
export { tellClaim } from "./tell-claim.ts";
