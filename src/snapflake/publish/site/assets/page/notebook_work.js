// Finds work that was saved in JupyterLite: on the run/ pages, or anywhere on a site of the first
// release. It is copied whenever it has changed, and never removed.

const NOTEBOOK_STORAGE = `JupyterLite Storage - ${new URL("app/", SITE).pathname}`;
const NOTEBOOK_FOLDER = "snapflake-work/";

function notebookFiles() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NOTEBOOK_STORAGE);
    opening.onupgradeneeded = () => opening.transaction.abort(); // there is none: do not make one
    opening.onerror = reject;
    opening.onsuccess = () => {
      const database = opening.result;
      if (database.objectStoreNames.contains("files")) {
        const inFolder = IDBKeyRange.bound(NOTEBOOK_FOLDER, `${NOTEBOOK_FOLDER}\uffff`);
        const reading = database.transaction("files").objectStore("files").getAll(inFolder);
        reading.onsuccess = () => resolve(reading.result);
        reading.onerror = reject;
      } else resolve([]);
      database.close();
    };
  });
}

function textOf({ format, content }) {
  if (format === "json") return JSON.stringify(content);
  if (format === "text") return content;
  return new TextDecoder().decode(Uint8Array.from(atob(content), (letter) => letter.charCodeAt()));
}

// `send` has Python join two files of one learner, and calls back when that is done.
async function copyNotebookWork(send) {
  for (const file of await notebookFiles().catch(() => [])) {
    const [name, note] = [file.path.slice(NOTEBOOK_FOLDER.length), `copied/${file.path}`];
    if (!/^[^/]+\.json$/.test(name) || stored(note) === file.last_modified) continue;
    const noteAsCopied = () => store(note, file.last_modified);
    if (stored(FILE + name) === null) {
      store(FILE + name, textOf(file));
      noteAsCopied();
    } else if (name.startsWith("answers-")) send({ join: textOf(file) }, noteAsCopied);
  }
}
