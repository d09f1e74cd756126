// Runs the desk's Python, on a copy of the teacher's folder. folder.js says what a change is.

import { loadPython } from "../../site/assets/in_worker.js";

const IS_A_DRAFT = /\.tmp$|\/\.unfinished-/; // see _support/storage.py and classroom/classes/files.py

let FS, receive, top;
let changes = [];
let replies = [];

const namesIn = (path) => FS.readdir(path).filter((name) => name !== "." && name !== "..");
const isFolder = (path) => FS.isDir(FS.stat(path).mode);
const contentOf = (path) => (isFolder(path) ? namesIn(path).map((name) => [name, contentOf(`${path}/${name}`)]) : FS.readFile(path));

// Python writes under another name and then renames. Its order is kept, since it leaves the folder
// whole at every step.
function watchFiles() {
  for (const name of ["rename", "unlink", "rmdir"]) {
    const deed = FS[name];
    FS[name] = (from, to) => {
      deed(from, to);
      if (to && !IS_A_DRAFT.test(to)) note(to, contentOf);
      note(from, () => null);
    };
  }
}

function note(path, read) {
  if (path.startsWith(`${top}/`)) changes.push([path.slice(top.length + 1).split("/"), read(path)]);
}

function remove(path) {
  if (!FS.analyzePath(path).exists) return;
  if (!isFolder(path)) return FS.unlink(path);
  for (const name of namesIn(path)) remove(`${path}/${name}`);
  FS.rmdir(path);
}

// A file is made anew, so that Python sees that it has changed.
function takeNews(news) {
  for (const [names, content] of news) {
    const path = [top, ...names].join("/");
    if (Array.isArray(content)) FS.mkdirTree(path);
    else remove(path);
    if (content instanceof Uint8Array) FS.writeFile(path, content);
  }
}

async function start(settings, page) {
  const { pyodide, browser } = await loadPython(settings, page);
  FS = pyodide.FS;
  watchFiles();
  const send = (text) => replies.push(JSON.parse(text));
  receive = pyodide.pyimport("snapflake.publish.desk.in_browser").start(JSON.stringify(settings), { ...browser, send });
}

function answer({ message, news, content = new Uint8Array() }) {
  if (message.open) {
    if (top) remove(top);
    top = message.open;
    FS.mkdirTree(top);
  }
  takeNews(news);
  [changes, replies] = [[], []];
  const made = receive(JSON.stringify(message), content);
  const file = made.toJs();
  made.destroy();
  return { replies, changes, file };
}

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage(data.settings ? ((await start(data.settings, data.page)) ?? {}) : answer(data));
  } catch (why) {
    console.error(why);
    port.postMessage({ failed: String(why.message ?? why).slice(-200) });
  }
};
