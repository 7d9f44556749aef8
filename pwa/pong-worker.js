// Opens the arcade at once and offline, and fetches a new release for the next visit.
//
// The page names its script and wasm by their contents, so the page alone says which release is
// current, and this file is the same in all of them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `pong ${SCOPE}`;
const PAGE = `${SCOPE}index.html`;
const HASHED_NAME = /arcade-[0-9a-f]{16}\.(?:js|wasm)/g;

/** The addresses of the hashed files that `text` names. @param {string} text */
const filesIn = (text) => [...new Set(text.match(HASHED_NAME))].map((name) => SCOPE + name);

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  if (await cache.match(file, { ignoreVary: true })) return;
  const response = await fetch(file);
  // Some hosts answer for a missing file with a page, and call it a success.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(`${file} is missing`);
  await cache.put(file, response);
}

async function fetchRelease() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok && ![404, 410].includes(response.status)) throw new Error(`${PAGE} is unavailable`);
  const page = await response.text();
  const files = response.ok ? filesIn(page) : [];
  if (files.length === 0) {
    // The arcade has been taken down, and must not hide what is here now.
    await caches.delete(CACHE);
    // Not awaited: it waits for an installation, which may be waiting for this.
    worker.registration.unregister();
    return;
  }

  const cache = await caches.open(CACHE);
  const previous = (await (await cache.match(PAGE, { ignoreVary: true }))?.text()) ?? "";
  // The page goes in last, so that it never names a file that is not here.
  await Promise.all(files.map((file) => keep(cache, file)));
  // A copy, because a browser will not show a response that came by a redirect.
  await cache.put(PAGE, new Response(page, { headers: response.headers }));
  if (page === previous) return;

  // A tab that has just been given the previous page has yet to ask for its files.
  const wanted = [PAGE, ...files, ...filesIn(previous)];
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request, { ignoreVary: true });
  }
}

/** @type {Promise<void> | undefined} */
let updating;

/** One at a time, or one could delete the files that another has just fetched. */
const update = () => (updating ??= fetchRelease().finally(() => (updating = undefined)));

/**
 * @param {string} address
 * @param {Request} request
 */
async function cachedOrFetched(address, request) {
  const cached = await caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(update());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && [SCOPE, PAGE].includes(address)) {
    event.respondWith(cachedOrFetched(PAGE, request));
    // Offline, or half-way through an upload, the release that is here stays.
    event.waitUntil(update().catch(() => {}));
  } else if (filesIn(address).includes(address)) {
    event.respondWith(cachedOrFetched(address, request));
  }
});
