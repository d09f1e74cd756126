// Fetches the rest of the course into the browser's cache, from which sw.js serves it offline.

import { SITE, store, stored } from "./storage.js";

const CACHE = `snapflake ${SITE.pathname}`;
const inSite = (place) => new URL(place, SITE).href;

async function keepCourse(cache, site) {
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const isRebuilt = stored("build") !== site.build;
  for (const address of site.start.map(inSite)) {
    if (!kept.has(address)) await cache.add(address);
  }
  for (const address of site.pages.map(inSite)) {
    if (isRebuilt || !kept.has(address)) await cache.add(new Request(address, { cache: "no-cache" }));
  }
  const wanted = new Set([...site.start, ...site.later].map(inSite));
  for (const address of kept) {
    if (/\?v=|\/pyodide\/v\d/.test(address) && !wanted.has(address)) await cache.delete(address);
  }
  store("build", site.build);
}

// It is only put by. Python does not load it until a widget needs it.
async function keepNumpy(cache, site) {
  for (const address of site.numpy.map(inSite)) {
    if (!(await cache.match(address))) await cache.add(address);
  }
}

// The pupil's own homework may have come before sw.js was there to see it.
export async function keepHomework(address) {
  const cache = address && (await window.caches?.open(CACHE));
  if (cache && !(await cache.match(address))) cache.add(address).catch(console.info);
}

export async function keepForOffline(withNumpy) {
  try {
    await navigator.serviceWorker.register(inSite("sw.js"));
    const cache = await caches.open(CACHE);
    const site = await (await fetch(inSite("offline.json"), { cache: "no-store" })).json();
    await keepCourse(cache, site);
    if (withNumpy) await keepNumpy(cache, site);
    await navigator.serviceWorker.ready;
    document.getElementById("offline").hidden = false;
  } catch (why) {
    console.info("The course is not being kept for use offline.", why); // no network, or no https
  }
}
