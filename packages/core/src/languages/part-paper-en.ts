export const PAPER = {} as const;

export const PAPER_FACTS = [] as const;
