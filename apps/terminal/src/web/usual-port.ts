/** The port that is tried first. A browser keeps saved games by address, so it must not change. */
export const USUAL_PORT = 7590;

/** Where `fairdraw web` serves the site. Links lead there unless the host names another. */
export const OWN_SITE = `http://127.0.0.1:${USUAL_PORT}/`;
