// Serves the course from the browser's cache when the network or the host fails.
// offline.js fills that cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = new URL(worker.registration.scope);
const CACHE = `snapflake ${SITE.pathname}`;
const PATIENCE_MS = 4000; // for a weak signal, when there is a copy to fall back on

async function fetchAndKeep(request, address, options) {
  const response = await fetch(request.url, options);
  // Some hosts and filters answer for a missing file with a web page, which must not be kept as it.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.ok && (!isPage || request.mode === "navigate" || address.endsWith(".html"))) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(address, copy)).catch(console.info);
  }
  return response.redirected && request.mode === "navigate" ? Response.redirect(response.url) : response;
}

// Its address holds its version, so a copy is as good as new.
async function unchanging(request) {
  return (await caches.match(request.url, { cacheName: CACHE })) ?? fetchAndKeep(request, request.url);
}

// A page is fetched afresh, so that a rebuilt site reaches everybody who is online.
async function newest(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const fresh = fetchAndKeep(request, address, { cache: "no-cache" });
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) return fresh;
  const copy = new Response(kept.body, kept); // a browser refuses a page that came by a redirect
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const sound = fresh.then((response) => (response.status < 400 ? response : copy));
  return Promise.race([sound.catch(() => copy), late]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { url, method, cache } = event.request;
  if (method !== "GET" || cache === "no-store") return;
  if (/\?v=|\/pyodide\/v\d/.test(url)) event.respondWith(unchanging(event.request));
  else if (url.startsWith(SITE.href)) event.respondWith(newest(event.request));
});
