export const PROOF = {} as const;

export const PROOF_FACTS = [] as const;
