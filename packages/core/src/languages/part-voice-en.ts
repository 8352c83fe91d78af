export const VOICE = {} as const;

export const VOICE_FACTS = [] as const;
