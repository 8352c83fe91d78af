/** The port that is tried first. A browser keeps saved games by address, so it must not change. */
export const USUAL_PORT = 7590;
