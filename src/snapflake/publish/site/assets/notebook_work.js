// Earlier releases also ran the lessons in JupyterLite, which kept files in a database of its own.
// They are read from there, and never removed.

import { outcomeOf, SITE, store, stored } from "./storage.js";

const NOTEBOOK_STORAGE = `JupyterLite Storage - ${new URL("app/", SITE).pathname}`;
const NOTEBOOK_FOLDER = "snapflake-work/";

export async function notebookFiles(range) {
  try {
    const opening = indexedDB.open(NOTEBOOK_STORAGE);
    opening.onupgradeneeded = () => opening.transaction.abort(); // there is none: do not make one
    const database = await outcomeOf(opening);
    const reading = database.transaction("files").objectStore("files").getAll(range);
    database.close();
    return await outcomeOf(reading);
  } catch {
    return [];
  }
}

export function textOf({ format, content }) {
  if (format === "json") return JSON.stringify(content);
  if (format === "text") return content;
  return new TextDecoder().decode(Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0)));
}

// Python takes in every answer file that it finds, whatever follows "answers-" in its name.
export async function copyNotebookWork(files, keep) {
  const inFolder = IDBKeyRange.bound(NOTEBOOK_FOLDER, `${NOTEBOOK_FOLDER}\uffff`);
  for (const file of await notebookFiles(inFolder)) {
    const name = file.path.slice(NOTEBOOK_FOLDER.length).replace(/^answers-/, "answers-notebook-");
    const note = `copied/${file.path}`;
    if (!/^[^/]+\.json$/.test(name) || stored(note) === file.last_modified || files[name]) continue;
    if (await keep({ [name]: textOf(file) })) store(note, file.last_modified);
  }
}
