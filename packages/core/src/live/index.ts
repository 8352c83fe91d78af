export { cardsOfSeat, type Door, ownCard, SEATS_IN_A_ROOM } from "./door.ts";
export { digestOf, hashOf, parsePlayerName, parseRoomCode, tokenOf } from "./keys.ts";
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
  type RelayedSnapshot,
  type RelayInfo,
  type RelayRefusal,
  ROOM_FILES,
  type RoomFile,
  type Seat,
  type Ticket,
} from "./protocol.ts";
