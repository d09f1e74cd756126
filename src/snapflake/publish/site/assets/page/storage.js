// Small notes in the browser's local storage, which a page can read before Python has started.

const SITE = new URL("..", import.meta.url);
const STORE = `snapflake ${SITE.pathname}`;
const PREFIX = `${STORE} `;

// A browser may refuse. A note only saves time, so the page then does without it.
function orNull(deed) {
  try {
    return deed() ?? null;
  } catch {
    return null;
  }
}

const parsed = (text) => orNull(() => JSON.parse(text));
const stored = (key, area = "localStorage") => orNull(() => window[area].getItem(PREFIX + key));

function store(key, text, area = "localStorage") {
  if (text === null) orNull(() => window[area].removeItem(PREFIX + key));
  else orNull(() => window[area].setItem(PREFIX + key, text));
}

function storedKeys(start) {
  const keys = orNull(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
