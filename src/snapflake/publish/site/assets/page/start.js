// Puts the parts together: the page, Python, and the browser's storage.

const settings = JSON.parse(document.getElementById("settings").textContent);
const notice = document.getElementById("python");
const WORDS = {
  starting: () => "Starting… You can begin already.",
  ready: () => "",
  fetching: (library) => `Fetching ${library}, which this needs…`,
  busy: () => "Python is working…",
  failed: (why) => `Python could not start. ${why} Check the connection, and reload the page.`,
};

function tell(state, detail) {
  if (document.body.dataset.python === state) return;
  document.body.dataset.python = state;
  notice.firstElementChild.textContent = WORDS[state](detail);
  if (state === "ready") dispatchEvent(new Event("pythonready"));
}

// The place is noted, so that the next visit can open there before Python has started.
const placeNote = (code) => `place/1/${settings.name}/${code}`;

function receive(message) {
  if (message.place) store(placeNote(message.place.learner), JSON.stringify(message.place));
  if (message.panel) document.querySelector(`[data-panel="${message.panel}"]`).dataset.woken = "";
  page.receive(message);
  if (message.panel === "sheet") keepHomework(settings.homework);
  giveGameTheKeys();
}

function giveGameTheKeys() {
  if (document.activeElement !== document.body) return;
  document.querySelector(".game .sf")?.focus({ preventScroll: true });
}

const outbox = openOutbox(settings.name);
const python = startPython(settings, { receive, tell, onAnswer: outbox.remove });
const early = []; // what the pupil does before older work has been found
let deliver = (message) => early.push(message);

function send(message) {
  outbox.add(message);
  deliver(message);
}

const left = outbox.left();
const isStarting = () => document.body.dataset.python === "starting";
const page = lessonPage({ send, waiting: () => (isStarting() ? "Kept. Starting…" : "Working…") });
const place = parsed(stored(placeNote(learner())));
if (place) page.receive({ place });
store("works", "yes"); // or the page says that nothing is kept
giveGameTheKeys();

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-stop]:not([aria-disabled=true])")) python.stop();
});
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + FILE) && send({ look: true }));
addEventListener("pythonready", () => keepForOffline(settings.keepsNumpy), { once: true });

const code = new URLSearchParams(location.search).get("code");
if (code && document.querySelector("[data-panel=shelf]")) {
  early.push({ panel: "shelf", message: { action: "enter", values: [{ code }] } });
  history.replaceState(null, "", location.pathname); // or a reload would undo a change of code
}
await copyNotebookWork(python.send);
deliver = python.send;
for (const message of [{ wake: settings.woken }, ...left, ...early]) deliver(message);
