export const PHONE = {} as const;

export const PHONE_FACTS = [] as const;
