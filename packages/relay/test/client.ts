import { get } from "node:http";

export const KEY = "the-key-of-this-room";
export const DOOR = { locked: false, seats: 500, from: 101, each: 2, set: "FALL26", balls: 75, bookPages: null };

export const idOf = (name) => `${name}`.padStart(16, "-");

export const snapshotOf = (revision, door = {}, more = {}) => ({
  revision,
  calls: [],
  door: { ...DOOR, ...door },
  game: { number: 1 },
  ...more,
});

/** Speaks to one room as its host and its phones do. Each request gives `{ status, headers, body }`. */
export function roomAt(site, code = "ABC234", key = KEY) {
  const url = `${site}api/live/rooms/${code}`;
  async function ask(method, path, body = undefined, bearer = undefined, headers = {}) {
    const response = await fetch(url + path, {
      method,
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: "half",
      headers: { ...(bearer && { authorization: `Bearer ${bearer}` }), ...headers },
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text,
      body: text && JSON.parse(text),
    };
  }
  const publish = (snapshot, more = {}, headers = {}) =>
    ask("PUT", "", { term: 1, isWhole: true, snapshot, seats: [], verdicts: {}, ...more }, key, headers);
  return {
    url,
    ask,
    publish,
    show: (headers) => ask("GET", "", undefined, undefined, headers),
    upload: (name, text) => ask("PUT", `/files/${name}`, text, key),
    inbox: (seats = 0, term = 1) => ask("GET", `/inbox?term=${term}&seats=${seats}`, undefined, key),
    join: (id, name = `Player ${id}`) => ask("POST", "/seats", { id: idOf(id), name }),
    claim: ({ token, cards }, id, card = cards[0].id) =>
      ask("POST", "/claims", { id: idOf(id), card, seenCall: 4 }, token),
    listen: () => listen(`${url}/events`),
  };
}

/** Opens a stream, and gathers its snapshots and comments as they come. */
function listen(url) {
  return new Promise((resolve, reject) => {
    get(url, { agent: false }, (response) => {
      const stream = { response, snapshots: [], comments: [], isOver: false };
      let rest = "";
      response.setEncoding("utf8").on("data", (text) => {
        const events = (rest + text).split("\n\n");
        rest = events.pop();
        for (const event of events) {
          if (event.startsWith("data: ")) stream.snapshots.push(JSON.parse(event.slice(6)));
          else stream.comments.push(event);
        }
      });
      response.on("close", () => Object.assign(stream, { isOver: true }));
      resolve(stream);
    }).on("error", reject);
  });
}
