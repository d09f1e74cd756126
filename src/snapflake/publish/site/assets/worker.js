// Runs Python away from the page, so that the page never freezes. python.js is its other half.

const WORK = "/work";
const COURSE = "/course.zip";
const LIBRARIES = "/libraries";
const ASK_EVERY_MS = 250;
const SIGINT = 2;

let pyodide, receive;
let known = {}; // the work folder's files, as the page last knew them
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

function putFiles(files) {
  for (const name of Object.keys(known)) if (!(name in files)) pyodide.FS.unlink(`${WORK}/${name}`);
  for (const [name, text] of Object.entries(files)) {
    if (text !== known[name]) pyodide.FS.writeFile(`${WORK}/${name}`, text);
  }
  known = files;
}

function saveFiles() {
  const names = pyodide.FS.readdir(WORK).filter((name) => !name.startsWith("."));
  const read = (name) => pyodide.FS.readFile(`${WORK}/${name}`, { encoding: "utf8" });
  const files = Object.fromEntries(names.map((name) => [name, read(name)]));
  for (const name of Object.keys({ ...known, ...files })) {
    const [before, after] = [known[name] ?? null, files[name] ?? null];
    if (before !== after) postMessage({ saved: { name, before, after } });
  }
  known = files;
}

// Work is saved before the picture that says so.
function send(text) {
  saveFiles();
  postMessage({ out: text });
}

async function start({ settings, page }) {
  const at = (place) => new URL(place, page).href;
  const course = fetch(at(settings.course)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(at(`${settings.pyodide}pyodide.mjs`));
  pyodide = await loadPyodide({ stdLibURL: at(settings.stdlib), env: { SNAPFLAKE_WORK: WORK } });
  pyodide.FS.writeFile(COURSE, new Uint8Array(await course));
  pyodide.FS.mkdir(WORK);
  pyodide.FS.mkdir(LIBRARIES);
  pyodide.runPython(`import sys; sys.path[:0] = ["${COURSE}", "${LIBRARIES}"]`);

  const browser = {
    send,
    read: (place) => new TextDecoder().decode(fetchNow(at(place))),
    install(library, place) {
      postMessage({ fetching: library });
      pyodide.unpackArchive(fetchNow(at(place)), "wheel", { extractDir: LIBRARIES });
    },
  };
  const { start } = pyodide.pyimport("snapflake.publish.site.in_browser");
  receive = start(JSON.stringify(settings), browser);
  pyodide.setInterruptBuffer(interrupter);
}

function answer(data) {
  putFiles(data.files);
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

onmessage = async ({ data }) => {
  try {
    if (data.settings) await start(data);
    else answer(data);
    postMessage({ done: true });
  } catch (why) {
    console.error(why);
    postMessage({ failed: String(why.message ?? why).slice(-200) });
  }
};
