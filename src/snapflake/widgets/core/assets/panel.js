// Shows the HTML that Python sends, and reports what the user does. See panel.py.
// A host gives a `model` with get("shown"), on, off and send, as anywidget does. It may add
// waiting(), which gives the words to show while an answer is late.

import { routeKeys } from "./keys.js";
import { edited, patch } from "./patch.js";
import { guardPresses } from "./presses.js";

const MAX_UPLOAD_BYTES = 9e6; // Jupyter drops the connection on a message over 10 MiB
export const TYPING_PAUSE_MS = 400;
const LONGEST_UNSENT_MS = 2000; // for somebody who types with no pause
const LATE_MS = 1500;
const SLOW_JOB_MS = 500; // a control that is known to be slow explains itself sooner
export const LOOK_EVERY_MS = 60_000; // so that work is put away when its owner has gone
const WAITING = "Waiting for Python. Is a cell still running? If not, run this one again.";

const watchers = new Set(); // one for each panel on this page that shows saved work
const otherPages = new BroadcastChannel("snapflake");
otherPages.onmessage = () => watchers.forEach((watcher) => watcher());

function addPart(parent, className, attributes = {}) {
  const part = document.createElement("div");
  part.className = className;
  for (const [name, value] of Object.entries(attributes)) part.setAttribute(name, value);
  parent.append(part);
  return part;
}

const fieldsOf = (form, button) => Object.fromEntries(new FormData(form, button));

// Gives back a function that tidies up. Each of the `additions` is the default export of a room's
// own script. It gets { root, body, model, send, signal } once, and may give back a function to be
// called after each new picture.
export function render({ model, el, additions }) {
  const root = addPart(el, "sf", {
    role: "group",
    tabindex: "-1",
    "data-lm-suppress-shortcuts": "true",
  });
  const body = addPart(root, "sf-body");
  const problem = addPart(root, "sf-problem", { role: "alert" });
  const voice = addPart(root, "sf-unseen", { "aria-live": "polite", "aria-atomic": "true" });
  const prefix = `sf${Math.random().toString(36).slice(2)}`;
  const life = new AbortController();
  const presses = guardPresses(root);
  const keepFocus = focusKeeper(root, body);
  let timer = null;
  let lateTimer = null;
  let draft = null; // a form whose typing Python has not yet been told of
  let heldBack = null; // a slider whose newest value waits until Python has answered the last

  // Nothing is drawn unless the answer is late, so a quick one never waits for a frame.
  function wait(slowJob) {
    if ("waiting" in root.dataset && !slowJob) return;
    root.dataset.waiting = "";
    clearTimeout(lateTimer);
    const explain = () => (root.dataset.late = slowJob ?? model.waiting?.() ?? WAITING);
    lateTimer = setTimeout(explain, slowJob ? SLOW_JOB_MS : LATE_MS);
  }

  function stopWaiting() {
    clearTimeout(lateTimer);
    delete root.dataset.waiting;
    delete root.dataset.late;
  }

  function send(action, values, files = []) {
    sendDraft();
    wait();
    model.send({ action, values }, undefined, files);
  }

  function press(control, source, values) {
    if (source.dataset.busy) wait(source.dataset.busy);
    send(source.dataset.do, values);
    presses.sent(control);
  }

  function sendDraft() {
    const form = dropDraft();
    if (form) model.send({ action: form.dataset.draft, values: [fieldsOf(form)] });
  }

  function dropDraft() {
    const form = draft?.form;
    clearTimeout(draft?.timer);
    draft = null;
    return form;
  }

  function show() {
    const shown = model.get("shown");
    const wasAsked = "waiting" in root.dataset;
    root.setAttribute("aria-label", shown.label);
    keepFocus(() => patch(body, shown.html, prefix));
    problem.textContent = shown.problem;
    if (shown.version && voice.textContent !== shown.said) voice.textContent = shown.said;
    root.dataset.version = shown.version;
    stopWaiting();
    presses.answered();
    if (heldBack) slide(heldBack);
    startTimer(shown);
    if (wasAsked) tellOthers?.();
    for (const onShow of followers) onShow?.(shown);
  }

  function startTimer({ is_stalled, version }) {
    clearTimeout(timer);
    const next = body.querySelector("[data-after]");
    if (!next || is_stalled || body.querySelector(".sf-asking")) return;
    timer = setTimeout(() => {
      wait();
      model.send({ action: next.dataset.do, timer: version });
    }, next.dataset.after);
  }

  function slide(slider) {
    heldBack = null;
    edited.delete(slider);
    send(slider.dataset.do, [slider.value]);
  }

  async function upload(input) {
    for (const file of [...input.files]) {
      if (file.size > MAX_UPLOAD_BYTES) {
        problem.textContent = `${file.name} is over the ${MAX_UPLOAD_BYTES / 1e6} MB upload limit.`;
      } else send(input.dataset.do, [file.name], [await file.arrayBuffer()]);
    }
    input.value = "";
  }

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-do]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    press(button, button, button.hasAttribute("value") ? [button.value] : []);
  });

  root.addEventListener("input", ({ target }) => {
    const owner = target.closest("[data-do]");
    if (!owner) return;
    edited.add(owner);
    if (owner.dataset.draft) {
      if (draft?.form !== owner) sendDraft();
      const due = draft?.due ?? Date.now() + LONGEST_UNSENT_MS;
      dropDraft();
      draft = { form: owner, due, timer: setTimeout(sendDraft, Math.min(TYPING_PAUSE_MS, due - Date.now())) };
    } else if (owner.type === "range") {
      if ("waiting" in root.dataset) heldBack = owner;
      else slide(owner);
    }
  });

  root.addEventListener("change", ({ target }) => {
    if (!target.dataset.do || target.type === "range") return;
    edited.delete(target);
    if (target.type === "file") upload(target);
    else if (target.type === "checkbox") press(target, target, [target.checked]);
    else send(target.dataset.do, [target.value]);
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (draft?.form === event.target) dropDraft();
    press(event.submitter, event.target, [fieldsOf(event.target, event.submitter)]);
  });

  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!root.contains(relatedTarget)) sendDraft();
  });

  window.addEventListener("pagehide", sendDraft, { signal: life.signal });
  document.addEventListener("visibilitychange", sendDraft, { signal: life.signal });

  routeKeys(root);
  const look = () => model.send({ look: true });
  const tellOthers = model.get("shown").shows_saved_work ? watchOthers(root, look, life.signal) : null;
  const followers = additions.map((add) => add({ root, body, model, send, signal: life.signal }));
  model.on("change:shown", show);
  show();
  return () => {
    sendDraft();
    clearTimeout(timer);
    life.abort();
    model.off("change:shown", show);
  };
}

// Gives a function that makes a change to the page, and then sees that the keyboard has a place.
function focusKeeper(root, body) {
  let isParked = false; // the focused control went, and nothing has yet taken its place
  return (change) => {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const version = focused?.form?.dataset.version;
    const question = () => body.querySelector(".sf-asking")?.getAttribute("aria-label");
    const asked = question();
    change();
    const safeReply = body.querySelector(".sf-asking button:last-child");
    if (!focused) return;
    if (safeReply && question() !== asked) {
      safeReply.focus();
      safeReply.closest(".sf-asking").scrollIntoView({ block: "nearest" }); // all its words
    } else if (!root.contains(focused) || (isParked && focused === root)) {
      (body.querySelector("[data-focus]") ?? root).focus({ preventScroll: true });
      isParked = document.activeElement === root;
    } else if (version && focused.form?.dataset.version !== version) {
      (focused.form?.querySelector("[data-focus]") ?? focused).focus();
    } else if (document.activeElement !== focused) focused.focus({ preventScroll: true });
  };
}

// Another notebook has its own Python, which may save work or change the pupil. So a panel has
// Python look again when it comes into sight or use, and when any other has been used.
// Gives the function by which it tells them that it has been.
function watchOthers(root, look, signal) {
  let isInSight = false;
  const lookIfInSight = () => isInSight && look();
  const sight = new IntersectionObserver((changes) => {
    isInSight = changes.at(-1).isIntersecting;
    lookIfInSight();
  });
  sight.observe(root);
  watchers.add(lookIfInSight);
  window.addEventListener("focus", lookIfInSight, { signal });
  root.addEventListener("focusin", ({ relatedTarget }) => root.contains(relatedTarget) || look());
  const clock = setInterval(lookIfInSight, LOOK_EVERY_MS);
  signal.addEventListener("abort", () => {
    clearInterval(clock);
    sight.disconnect();
    watchers.delete(lookIfInSight);
  });
  return () => {
    otherPages.postMessage("saved");
    for (const watcher of watchers) if (watcher !== lookIfInSight) queueMicrotask(watcher);
  };
}
