import { CacheFirst, type PrecacheEntry, Serwist } from "serwist";

/** Every file of the built site, relative to this one. scripts/build.js fills it in. */
declare const SITE_FILES: PrecacheEntry[];

/** What is used here of a service worker's globals, whose own types cannot be loaded beside a page's. */
declare const self: Window & {
  registration: ServiceWorkerRegistration;
  clients: { matchAll: (options: { includeUncontrolled: boolean }) => Promise<{ url: string }[]> };
  skipWaiting: () => Promise<void>;
};

// A new version deletes files that the old pages may yet load. So it takes over only when every tab is closed, or when
// the one open tab asks: never in the middle of a game.
self.addEventListener("message", async ({ data, source }) => {
  if (data !== "take-over") return;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length > 1) source?.postMessage("other-tabs");
  else await self.skipWaiting();
});

new Serwist({
  precacheEntries: SITE_FILES,
  // Few hosts print emoji, so those are fetched and kept only when one does.
  runtimeCaching: [{ matcher: /\/twemoji[^/]*\.woff2/, handler: new CacheFirst({ cacheName: "emoji" }) }],
  clientsClaim: true,
  precacheOptions: {
    cleanupOutdatedCaches: true,
    ignoreURLParametersMatching: [/.*/],
    // A page's address may lack its last slash.
    urlManipulation: ({ url }) => [new URL(`${url.origin}${url.pathname}/index.html`)],
    plugins: [
      {
        // A worker reads its settings from its own address, which a cached response would replace with the bare file's.
        handlerWillRespond: ({ request, response }) =>
          request.destination === "worker" ? new Response(response.body, response) : response,
      },
    ],
  },
}).addEventListeners();
