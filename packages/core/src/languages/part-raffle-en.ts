export const RAFFLE = {} as const;

export const RAFFLE_FACTS = [] as const;
