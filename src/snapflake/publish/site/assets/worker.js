// Runs Python away from the page, so that the page never freezes. python.js is its other half.

const WORK = "/work";
const NEWS = `${WORK}/sittings/.news`; // see work/folder.py
const COURSE = "/course.zip";
const LIBRARIES = "/libraries";
const ASK_EVERY_MS = 250;
const SIGINT = 2;
const IS_TOO_NEW = ["CompileError", "SyntaxError", "ReferenceError"]; // errors that say so of our code

let pyodide, receive;
const changed = new Set(); // the paths that Python has written or removed, and the page does not know
let goOn = null;
let askedAt = 0;

// Python cannot wait for a promise in the middle of an import, so this waits on the spot.
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address} gave ${request.status}`);
  return request.response;
}

// Pyodide reads place 0 of this as it runs, and raises KeyboardInterrupt on finding SIGINT.
const interrupter = {
  set 0(_) {},
  get 0() {
    if (!goOn || performance.now() < askedAt + ASK_EVERY_MS) return 0;
    askedAt = performance.now();
    try {
      fetchNow(goOn);
      return 0;
    } catch {
      goOn = null;
      return SIGINT;
    }
  },
};

// Python writes a file under another name and then renames it, so these two deeds tell of all.
function watchFiles() {
  for (const name of ["rename", "unlink"]) {
    const deed = pyodide.FS[name];
    pyodide.FS[name] = (...paths) => {
      deed(...paths);
      for (const path of paths) if (path.startsWith(`${WORK}/`) && !path.endsWith(".tmp")) changed.add(path);
    };
  }
}

const exists = (path) => pyodide.FS.analyzePath(path).exists;

function putFiles(changes) {
  for (const [name, text] of Object.entries(changes)) {
    if (text !== null) pyodide.FS.writeFile(`${WORK}/${name}`, text);
    else if (exists(`${WORK}/${name}`)) pyodide.FS.unlink(`${WORK}/${name}`);
  }
  if (Object.keys(changes).length) pyodide.FS.writeFile(NEWS, String(Math.random()));
  changed.clear();
}

function saveFiles() {
  if (!changed.size) return;
  const read = (path) => (exists(path) ? pyodide.FS.readFile(path, { encoding: "utf8" }) : null);
  const changes = [...changed].map((path) => [path.slice(WORK.length + 1), read(path)]);
  postMessage({ saved: Object.fromEntries(changes) });
  changed.clear();
}

// Work is saved before the picture that says so.
function send(text) {
  saveFiles();
  postMessage({ out: text });
}

async function fetchWhole(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
  return response.arrayBuffer();
}

// Pyodide would wait for ever if this failed, as it does where a host sends the wrong type.
function watchWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, fail) => {
    addEventListener("unhandledrejection", ({ reason }) => fail(reason));
    WebAssembly.instantiateStreaming = async (coming, imports) => {
      try {
        const response = await coming;
        const type = response.headers.get("Content-Type") ?? "";
        if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`);
        if (type.startsWith("text/html")) throw new Error(`A web page came in place of ${response.url}.`);
        const isRight = type === headers["Content-Type"];
        return await instantiate(isRight ? response : new Response(response.body, { headers }), imports);
      } catch (why) {
        fail(why);
        throw why;
      }
    };
  });
}

async function load(settings, at) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(at(`${settings.pyodide}pyodide.js`)),
    import(at(`${settings.pyodide}pyodide.asm.js`)),
  ]);
  const [indexURL, stdLibURL] = [settings.pyodide, settings.stdlib].map(at);
  return loadPyodide({ indexURL, stdLibURL, createPyodideModule, env: { SNAPFLAKE_WORK: WORK } });
}

async function start({ settings, page }) {
  const at = (place) => new URL(place, page).href;
  const loading = Promise.race([watchWasm(), load(settings, at)]);
  const [loaded, course] = await Promise.all([loading, fetchWhole(at(settings.course))]);
  pyodide = loaded;
  pyodide.FS.writeFile(COURSE, new Uint8Array(course));
  pyodide.FS.mkdirTree(`${WORK}/sittings`);
  watchFiles();
  pyodide.FS.mkdir(LIBRARIES);
  pyodide.runPython(`import sys; sys.path[:0] = ["${COURSE}", "${LIBRARIES}"]`);

  const browser = {
    send,
    read: (place) => new TextDecoder().decode(fetchNow(at(place))),
    fetch(library, place) {
      postMessage({ fetching: library });
      return fetchNow(at(place));
    },
    unpack: (wheel) => pyodide.unpackArchive(wheel.toJs(), "wheel", { extractDir: LIBRARIES }),
  };
  const { start } = pyodide.pyimport("snapflake.publish.site.in_browser");
  receive = start(JSON.stringify(settings), browser);
  pyodide.setInterruptBuffer(interrupter);
}

function answer(data) {
  putFiles(data.changes);
  [goOn, askedAt] = [data.goOn, performance.now()];
  try {
    receive(data.message);
  } catch (why) {
    if (!why.type) throw why; // not an error in Python, but the end of it
    console.error(why);
  }
  goOn = null;
  saveFiles();
}

self.onmessage = async ({ data }) => {
  try {
    if (data.settings) await start(data);
    else answer(data);
    postMessage({ done: true });
  } catch (why) {
    console.error(why);
    if (data.settings && IS_TOO_NEW.includes(why.name)) postMessage({ old: true });
    else postMessage({ failed: String(why.message ?? why).slice(-200) });
  }
};
