/** The papers that books of tickets come in, with their names in the room's languages, less any accents and endings. */
const NAMES = {
  blue: "blue|azul|celeste|bleu|blau",
  red: "red|roj|rouge|rot",
  yellow: "yellow|amarill|jaune|gelb",
  green: "green|verde|vert|grue?n",
  orange: "orange|naranja",
  purple: "purple|lilac?|violett?|mauve|morad",
  pink: "pink|ros|rosad",
  white: "white|blanch?|wei(ß|ss)",
  grey: "gr[ae]y|silver|gris|plata|argent|grau|silber",
  buff: "gold|buff|brown|beige|dorad|oro|dore|marron|brun|braun",
};

/** A colour of paper that a ticket can be drawn in. */
export type TicketPaper = keyof typeof NAMES;

/** The paper of a ticket's colour as the host typed it, such as `Azules` or `Hellgrün`; `null` if it is not known. */
export function paperOf(colour: string | null): TicketPaper | null {
  const bare = (colour ?? "").normalize("NFD").replace(/\p{M}/gu, "");
  const isNamed = (paper: TicketPaper): boolean =>
    new RegExp(`(?<!\\p{L})(hell|dunkel)?(${NAMES[paper]})([aeo]?s?|e[nr])(?!\\p{L})`, "iu").test(bare);
  return (Object.keys(NAMES) as TicketPaper[]).find(isNamed) ?? null;
}
