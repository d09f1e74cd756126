// Keeps the files of Python's work folder in the browser's IndexedDB, and tells the other tabs.
// `changes` is a file's new text by its name, or null for one that has gone.

import { copyNotebookWork } from "./notebook_work.js";
import { outcomeOf, STORE, store, stored, storedKeys } from "./storage.js";

const EARLIER_FILE = "work/"; // earlier releases kept the files in local storage

async function openDatabase() {
  const opening = indexedDB.open(STORE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await outcomeOf(opening);
  database.onversionchange = () => database.close();
  return database;
}

async function readFiles(database) {
  const files = database.transaction("files").objectStore("files");
  const [names, texts] = await Promise.all([files.getAllKeys(), files.getAll()].map(outcomeOf));
  return Object.fromEntries(names.map((name, place) => [name, texts[place]]));
}

// All or nothing, so a file never goes without the one that replaces it.
function writeFiles(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("files", "readwrite");
    const files = transaction.objectStore("files");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    const removedLast = Object.entries(changes).sort(([, a], [, b]) => Number(a === null) - Number(b === null));
    for (const [name, text] of removedLast) text === null ? files.delete(name) : files.put(text, name);
  });
}

// `onNews` hears that another tab has saved something.
export async function openFiles(onNews) {
  const otherTabs = new BroadcastChannel(`${STORE} files`);
  let untold = {}; // to this page's Python
  let unkept = {}; // by the browser, which is asked again with the next change
  const all = {};
  otherTabs.onmessage = ({ data }) => {
    Object.assign(untold, data);
    Object.assign(all, data);
    onNews();
  };
  const database = await openDatabase().catch(() => null);
  Object.assign(all, await readFiles(database).catch(() => ({})), untold);

  // Gives whether the browser has kept them.
  async function keep(changes) {
    const waiting = { ...unkept, ...changes };
    Object.assign(all, changes);
    const isKept = await writeFiles(database, waiting).then(() => true, () => false);
    unkept = isKept ? {} : waiting;
    document.getElementById("unkept").hidden = isKept;
    if (Object.keys(changes).length) otherTabs.postMessage(changes);
    return isKept;
  }

  await keep({}); // so that a browser that keeps nothing says so at once
  for (const key of storedKeys(EARLIER_FILE)) {
    const name = key.slice(EARLIER_FILE.length);
    if (!all[name] && (await keep({ [name]: stored(key) }))) store(key, null);
  }
  await copyNotebookWork(all, keep);

  return {
    keep,
    // A Python that has just started is told of every file.
    toTell(isNew) {
      const changes = isNew ? all : untold;
      untold = {};
      return changes;
    },
  };
}
