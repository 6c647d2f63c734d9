// A service worker, so that a pit screen can be reloaded with the network down. The network is always tried first.
const CACHE = "cutbook-pit";
const isKept = (url) => /^\/(pit|static)\//.test(new URL(url).pathname);

async function fetchAndKeep(request) {
  const answer = await fetch(request);
  if (answer.ok && !answer.redirected) await (await caches.open(CACHE)).put(request, answer.clone());
  return answer;
}

async function freshOrKept(request) {
  const fresh = await fetchAndKeep(request).catch(() => Response.error());
  return fresh.type === "error" || fresh.status >= 500 ? ((await caches.match(request)) ?? fresh) : fresh;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(Promise.allSettled(event.data.filter(isKept).map(fetchAndKeep))));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && isKept(event.request.url)) event.respondWith(freshOrKept(event.request));
});
