// Keeps the files of Python's work folder in the browser's own storage, which every tab shares.

const SITE = new URL("..", import.meta.url);
const PREFIX = `snapflake ${SITE.pathname} `;
const FILE = "work/";
const unkept = new Map(); // what the browser would not store, which lasts as long as this page

function stored(key) {
  try {
    return unkept.has(key) ? unkept.get(key) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unkept.delete(key);
  } catch {
    unkept.set(key, text);
    document.getElementById("unkept").hidden = false;
  }
}

function storedKeys(start) {
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {} // the pupil has been told by `store`
  return [...keys].filter((key) => key.startsWith(start) && stored(key) !== null);
}

// Python sets a damaged file aside, and says so. Here it only counts as empty.
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function workFiles() {
  return Object.fromEntries(storedKeys(FILE).map((key) => [key.slice(FILE.length), stored(key)]));
}

const learner = () => parsed(stored(`${FILE}learner.json`))?.code ?? "GUEST";

// Python has changed a file from `before` to `after`. Another tab may have changed it meanwhile.
function saveFile({ name, before, after }) {
  const now = stored(FILE + name);
  if (now === before || !parsed(now) || !parsed(after)) return store(FILE + name, after);
  store(FILE + name, JSON.stringify(merged(parsed(before), parsed(after), parsed(now))));
}

function merged(before, ours, theirs) {
  if (JSON.stringify(before) === JSON.stringify(ours)) return theirs;
  if (ours?.constructor !== Object || theirs?.constructor !== Object) return ours;
  const keys = Object.keys({ ...theirs, ...ours });
  return Object.fromEntries(keys.map((key) => [key, merged(before?.[key], ours[key], theirs[key])]));
}
