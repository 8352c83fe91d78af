export const TERMINAL = {} as const;

export const TERMINAL_FACTS = [] as const;
