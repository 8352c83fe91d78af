export { eveningFragment, eveningLink, hasEvening, parseEveningLink } from "./evening-link.ts";
export { eveningStatement } from "./evening-statement.ts";
export { formatPlan, readPlan } from "./plan-file.ts";
export { type DrawProof, drawProof, examineProof, type ProofResult, variantOfProof, verifyProof } from "./proof.ts";
export { PROOF_PAGE, parseProofLink, proofLink } from "./proof-link.ts";
export { hasRaffle, parseRaffleLink, raffleLink } from "./raffle-link.ts";
/** @internal */
export { keptRaffleSchema } from "./raffle-schema.ts";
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
  type RaffleRecord,
  type RecordHeader,
  raffleRecord,
  sealedRecord,
} from "./record.ts";
export { resumeEvening } from "./replay-evening.ts";
/** @internal */
export { eveningSettingsSchema, listDraftSchema, listSchema } from "./schema.ts";
export { type Examination, examineRecord, type Verification, verifyRecord } from "./verify-record.ts";
