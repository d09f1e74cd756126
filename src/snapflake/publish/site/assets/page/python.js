// Starts Python in a worker, and hands it one message at a time. worker.js is its other half.

const STOP_OFFERED_MS = 1500;
const STOP_FORCED_MS = 3000;

const isLook = (message) => Boolean(message.look ?? message.message?.look);

// `tell(state, detail)` hears "starting", "ready", "fetching", "busy" and "failed".
function startPython(settings, { receive, tell, onAnswer }) {
  const queue = []; // each entry is { message, whenDone }
  let worker, current, timer, goOn;
  let isReady = false;

  function begin() {
    isReady = false;
    current = null;
    tell("starting");
    worker = new Worker(settings.worker, { type: "module" });
    worker.onmessage = ({ data }) => Object.keys(data).forEach((kind) => hear[kind](data[kind]));
    worker.onerror = () => tell("failed", "Its files could not be fetched.");
    worker.postMessage({ settings, page: location.href });
  }

  const hear = {
    saved: saveFile,
    fetching: (library) => tell("fetching", library),
    failed: (why) => tell("failed", why),
    out(text) {
      const message = JSON.parse(text);
      if (message.panel === current?.message.panel) onAnswer(current?.message);
      receive(message);
    },
    done() {
      clearTimeout(timer);
      onAnswer(current?.message);
      current?.whenDone?.();
      if (current) tell("ready");
      [isReady, current] = [true, null];
      sendNext();
    },
  };

  // What the pupil does comes before a panel's wish to look at saved work.
  function sendNext() {
    if (!isReady || current || !queue.length) return;
    const first = queue.findIndex(({ message }) => !isLook(message));
    [current] = queue.splice(Math.max(first, 0), 1);
    goOn ??= URL.createObjectURL(new Blob());
    worker.postMessage({ message: JSON.stringify(current.message), files: workFiles(), goOn });
    if (current.message.panel) timer = setTimeout(() => tell("busy"), STOP_OFFERED_MS);
  }

  function send(message, whenDone) {
    const isTwin = (entry) => isLook(entry.message) && entry.message.panel === message.panel;
    if (isLook(message) && queue.some(isTwin)) return;
    queue.push({ message, whenDone });
    sendNext();
  }

  // A busy worker hears no message. But it keeps asking for `goOn`, and stops when that is gone.
  function stop() {
    if (!current || !goOn) return;
    const { panel } = current.message;
    const isRepeat = ({ message }) => message.panel === panel && message.message?.action !== "draft";
    queue.splice(0, queue.length, ...queue.filter((entry) => !isRepeat(entry)));
    URL.revokeObjectURL(goOn);
    goOn = null;
    clearTimeout(timer);
    timer = setTimeout(() => {
      onAnswer(current.message);
      worker.terminate();
      begin();
      const woken = [...document.querySelectorAll("[data-woken]")];
      queue.unshift({ message: { wake: woken.map((place) => place.dataset.panel) } });
    }, STOP_FORCED_MS);
  }

  begin();
  return { send, stop };
}
