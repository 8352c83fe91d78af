/** The width that screens are laid out for. */
export const SCREEN_WIDTH = 80;
/** One line short of 24, since Ink wipes the whole terminal for each frame that fills it. */
export const SCREEN_HEIGHT = 23;

/** Colours by their use. They only ever repeat what the text or the shape says. */
export const COLOURS = { accent: "yellow", good: "green", bad: "red", frame: "green" } as const;

/** For the letters over the columns of a bingo card. */
export const COLUMN_COLOURS = ["blueBright", "redBright", "magentaBright", "greenBright", "yellow"] as const;

/** A box for users' text. It has no sides, which a terminal that draws some emoji too wide would push onto the next line. */
export const RULED = {
  borderStyle: "single",
  borderColor: COLOURS.frame,
  borderLeft: false,
  borderRight: false,
} as const;
