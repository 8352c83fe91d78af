export const ROOM = {} as const;

export const ROOM_FACTS = [] as const;
