export {
  type DrawProof,
  drawProof,
  PROOF_PAGE,
  type ProofResult,
  parseProofLink,
  proofLink,
  verifyProof,
} from "./proof-link.ts";
export { checkRecordSize, readRecord } from "./read-record.ts";
export {
  type BingoRecord,
  bingoRecord,
  formatRecord,
  type GameRecord,
  type HeadsRecord,
  headsRecord,
  type PokerRecord,
  pokerRecord,
  type RecordHeader,
} from "./record.ts";
export { resumeEvening } from "./replay-evening.ts";
/** @internal */
export { eveningSettingsSchema } from "./schema.ts";
export { type Verification, verifyRecord } from "./verify-record.ts";
