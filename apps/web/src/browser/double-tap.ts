/** The longest gap between the two halves of a double tap. */
export const DOUBLE_TAP_MS = 450;
