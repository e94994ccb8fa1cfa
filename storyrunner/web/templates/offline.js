// The service worker, which lets the story play offline after one visit.
// A file in a folder never changes, since the folder is named for its contents. The rest come from the network first.

const FILES = {{ files | tojson }};
const FAMILY = `storyrunner ${registration.scope} `;
const CACHE = FAMILY + {{ edition | tojson }};
const PATIENCE_MS = 3000;

const address = (file) => new URL(file, registration.scope).href;

async function keepEverything() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (file) => {
      const fixed = file.includes("/");
      const kept = fixed && (await caches.match(address(file)));
      const response = kept || (await fetch(file, { cache: fixed ? "force-cache" : "no-cache" }));
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      // Some hosts redirect index.html, and a browser will not open a page from a response that was redirected.
      await cache.put(address(file), new Response(response.body, { headers: response.headers }));
    }),
  );
  await skipWaiting();
}

async function dropOlderEditions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request, file) {
  const kept = await caches.match(address(file), { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (file.includes("/")) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status < 400 ? response : kept));
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(dropOlderEditions()));
addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const file = url === registration.scope ? "index.html" : FILES.find((name) => address(name) === url);
  if (file) event.respondWith(answer(event.request, file));
});
