// Starts Python in a worker, and hands it one message at a time. worker.js is its other half.

import { every } from "./elements.js";

const STOP_OFFERED_MS = 1500;
const STOP_FORCED_MS = 3000;

const isLook = (message) => Boolean(message.look ?? message.message?.look);

// `tell(state, detail)` hears "starting", "ready", "fetching", "busy", "failed" and "old".
// `onSaved(message)` hears when the browser has kept whatever came of a message.
export function startPython(settings, openingFiles, { receive, tell, onSaved }) {
  const queue = [];
  let worker, current, timer, goOn, files;
  let isReady = false;
  let isNew = true; // is this worker yet to be told of the files?
  let isKept = true;
  let hearing = openingFiles.then((opened) => (files = opened));

  function begin() {
    [isReady, isNew, current] = [false, true, null];
    tell("starting");
    let knowsModules = false; // a browser that does not never asks for the type
    const options = {
      get type() {
        knowsModules = true;
        return /** @type {WorkerType} */ ("module");
      },
    };
    worker = new Worker(settings.worker, options);
    if (!knowsModules) return tell("old");
    // One thing at a time, so that a picture waits until the work that it shows has been kept.
    worker.onmessage = ({ data, target }) => {
      const [[kind, detail]] = Object.entries(data);
      const isHeard = () => target === worker || kind === "saved";
      hearing = hearing.then(() => isHeard() && hear[kind](detail)).catch(reportError);
    };
    worker.onerror = () => tell("failed", "Its files could not be fetched.");
    worker.postMessage({ settings, page: location.href });
  }

  const hear = {
    saved: async (changes) => (isKept = await files.keep(changes)),
    fetching: (library) => tell("fetching", library),
    failed: (why) => tell("failed", why),
    old: () => tell("old"),
    out(text) {
      const message = JSON.parse(text);
      if (isKept && message.panel === current?.panel) onSaved(current);
      receive(message, current);
    },
    done() {
      clearTimeout(timer);
      if (isKept) onSaved(current);
      if (current) tell("ready");
      [isReady, current] = [true, null];
      sendNext();
    },
  };

  // What the pupil does comes before a panel's wish to look at saved work.
  function sendNext() {
    if (!isReady || current || !queue.length) return;
    const first = queue.findIndex((message) => !isLook(message));
    [current] = queue.splice(Math.max(first, 0), 1);
    goOn ??= URL.createObjectURL(new Blob());
    worker.postMessage({ message: JSON.stringify(current), changes: files.toTell(isNew), goOn });
    isNew = false;
    if (current.panel) timer = setTimeout(() => tell("busy"), STOP_OFFERED_MS);
  }

  function send(message) {
    const isTwin = (queued) => isLook(queued) && queued.panel === message.panel;
    if (isLook(message) && queue.some(isTwin)) return;
    queue.push(message);
    sendNext();
  }

  function drop(isUnwanted) {
    queue.splice(0, queue.length, ...queue.filter((message) => !isUnwanted(message)));
  }

  // A busy worker hears no message. But it keeps asking for `goOn`, and stops when that is gone.
  function stop() {
    if (!current || !goOn) return;
    drop(({ panel, message }) => panel === current.panel && message?.action !== "draft");
    URL.revokeObjectURL(goOn);
    goOn = null;
    clearTimeout(timer);
    timer = setTimeout(() => {
      onSaved(current);
      worker.terminate();
      begin();
      const woken = every("[data-woken]");
      queue.unshift({ wake: woken.map((place) => place.dataset.panel) });
    }, STOP_FORCED_MS);
  }

  begin();
  return { send, drop, stop };
}
