export { eveningFragment, eveningLink, hasEvening, parseEveningLink } from "./evening-link.ts";
export { type DrawProof, drawProof, type ProofResult, variantOfProof, verifyProof } from "./proof.ts";
export { PROOF_PAGE, parseProofLink, proofLink } from "./proof-link.ts";
export { checkRecordSize, readRecord } from "./read-record.ts";
export {
  type BingoRecord,
  bingoRecord,
  callerRecord,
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
export { eveningSettingsSchema, listDraftSchema, listSchema } from "./schema.ts";
export { type Verification, verifyRecord } from "./verify-record.ts";
