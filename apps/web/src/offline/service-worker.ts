import { type PrecacheEntry, Serwist } from "serwist";

/** Every file of the built site, relative to this one. scripts/build.js fills it in. */
declare const SITE_FILES: PrecacheEntry[];

// There is no skipWaiting: a new version takes over once every tab is closed, never in the middle of a game.
new Serwist({
  precacheEntries: SITE_FILES,
  clientsClaim: true,
  precacheOptions: {
    cleanupOutdatedCaches: true,
    ignoreURLParametersMatching: [/.*/],
    plugins: [
      {
        // A worker reads its settings from its own address, which a cached response would replace with the bare file's.
        handlerWillRespond: ({ request, response }) =>
          request.destination === "worker" ? new Response(response.body, response) : response,
      },
    ],
  },
}).addEventListeners();
