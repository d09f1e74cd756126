// Puts the parts together: the page, Python, and the browser's storage.

import { followAddress } from "../../homework/assets/homework.js";
import { lessonPage } from "../../lesson/assets/lesson.js";
import { followAddresses } from "./addresses.js";
import { assemble, doAsAsked, ownLink } from "../../lesson/assets/own.js";
import { every, one } from "./elements.js";
import { openFiles } from "./files.js";
import { doneNote, forgetNotesOf, HERE, lastLearner, lessonNote, likelyLearner, placeNote, UNKNOWN_GUEST, visitStart, warnIfFramed } from "./here.js";
import { keepForOffline, keepHomework } from "./offline.js";
import { openOutbox } from "./outbox.js";
import { startPython } from "./python.js";
import { FIRST_GUESS, parsed, store, stored } from "./storage.js";

const settings = JSON.parse(document.getElementById("settings").textContent);
const notice = document.getElementById("python");
const welcome = one('[data-panel="who"]'); // a page that saves nothing has none
const WORDS = {
  starting: () => `Starting…${learner ? " You can begin already." : ""}`,
  ready: () => "",
  fetching: (library) => `Fetching ${library}, which this needs…`,
  busy: () => "Python is working…",
  failed: (why) => `Python could not start. ${why} Check the connection, and reload the page.`,
  old: () => notice.dataset.tooOld,
};

function tell(state, detail) {
  if (document.body.dataset.python === state) return;
  document.body.dataset.python = state;
  notice.firstElementChild.textContent = WORDS[state](detail);
  if (state === "ready") dispatchEvent(new Event("pythonready"));
}

function receive(message, cause) {
  if (message.asks) return askToFetch(message.asks, cause?.panel);
  if (message.outline) return takeOutline(message.outline);
  if (message.here) return meet(message.here);
  if (message.go) return carryOn(message.go);
  if (message.fetched) return keepHomework(message.fetched);
  if (message.forget) return message.forget.forEach(forgetNotesOf);
  if (message.done) return noteDone(message.done);
  if (message.unsaved) return sayUnsaved(message.unsaved);
  if (message.place) notePlace(message.place);
  if (message.panel) one(`[data-panel="${message.panel}"]`).dataset.woken = "";
  page.receive(message);
  if (message.panel === "practice") showAddress(cause);
  giveGameTheKeys();
}

// If the reader agrees, the button that led to the question is pressed again for them.
function askToFetch(library, panel) {
  const question = /** @type {HTMLDialogElement} */ (one("#library"));
  if (question.open) return;
  const hosts = new Set(Object.keys(settings.large[library]).map((place) => new URL(place, location.href).host));
  question.querySelector("[data-library]").textContent = library;
  question.querySelector("[data-hosts]").textContent = [...hosts].join(" and ");
  question.returnValue = "";
  question.onclose = () => {
    if (question.returnValue !== "yes") return;
    python.send({ allow: library });
    one(`[data-panel="${panel}"] form .sf-main`)?.click();
  };
  question.showModal();
}

// The place is noted, so that the next visit can open there before Python has started.
function notePlace(place) {
  const hasBegun = place.settled.length || place.skipped.length;
  if (!place.learner || !(hasBegun || stored(placeNote(settings.name, place.learner)))) return;
  store(placeNote(settings.name, place.learner), JSON.stringify(place));
  if (place.is_latest && !settings.isOwn) store(lessonNote(place.learner), settings.name);
}

function noteDone({ learner: code, episodes }) {
  if (code) store(doneNote(code), episodes.length ? JSON.stringify(episodes) : null);
}

function sayUnsaved(why) {
  Object.assign(one("#unsaved"), { textContent: why, hidden: false });
  addEventListener("click", () => (one("#unsaved").hidden = true), { once: true });
}

// A guess that was made on the front page is entered as if it had been typed here.
function takeFirstGuess() {
  const { prediction, answer } = parsed(stored(FIRST_GUESS, "sessionStorage")) ?? {};
  if (!learner || !one(`[data-panel="${prediction}"]`)) return;
  store(FIRST_GUESS, null, "sessionStorage");
  const box = /** @type {HTMLInputElement} */ (one(`[data-panel="${prediction}"] input[name=answer]`));
  if (!box) return; // they had guessed before, and only the first guess counts
  box.value = answer;
  box.form.requestSubmit();
  page.goPast(prediction);
}

function carryOn({ lesson, step }) {
  const address = new URL(`../${settings.lessons[lesson]}`, location.href);
  if (address.pathname === location.pathname) page.goTo(step);
  else location.assign(`${address}#${step}`);
}

function giveGameTheKeys() {
  if (document.activeElement !== document.body) return;
  one(".game article .sf")?.focus({ preventScroll: true });
}

// Until somebody is here, nothing on the page can be used but the question who that is.
function showLearner(code) {
  const wasAsking = document.body.classList.contains("asking-who");
  learner = code;
  document.body.classList.toggle("asking-who", !code);
  document.body.classList.toggle("has-code", !code.startsWith(UNKNOWN_GUEST));
  for (const part of every("article, .tools, .next-episode")) part.inert = !code;
  if (!code && !wasAsking) scrollTo(0, 0);
}

// Python has said who is here. What waited for them is sent, and what is another's is not.
function meet(here) {
  if (here.last) store(HERE, JSON.stringify(here));
  else store(HERE, null);
  if (here.code === learner && !early) return;
  const isGuest = here.code.startsWith(UNKNOWN_GUEST);
  const isExpected = learner === here.code || (learner === UNKNOWN_GUEST && isGuest);
  const typedEarly = (early ?? []).filter((message) => isExpected || !outbox.holdBack(message));
  if (!early && !isExpected) python.drop(outbox.holdBack);
  early = null;
  showLearner(here.code);
  const left = here.code ? [...(isGuest ? outbox.left(UNKNOWN_GUEST) : []), ...outbox.left(here.code)] : [];
  for (const message of [...left, ...typedEarly]) python.send(message);
  takeFirstGuess();
}

function send(message) {
  outbox.add(message, learner);
  if (early) early.push(message);
  else python.send(message);
}

// Fills in the first picture of "Who is here?", as Python will draw it.
function offerToCarryOn() {
  const [last, isLesson] = [lastLearner(), one("[data-gate]") && !isLinked];
  const [carryOn, stay, mine] = welcome.querySelectorAll("button[value]");
  for (const button of [carryOn, stay, mine]) last ? button.setAttribute("value", last.code) : button.remove();
  if (last) carryOn.textContent = last.words + (isLesson ? last.where : "");
  if (!isLesson || [null, settings.name].includes(last?.lesson)) stay.remove();
}

// Until Python has started an editor shows the lesson's code, which must not replace the pupil's.
function lockEditors() {
  const editors = every("article .place:has(.sf-editor)");
  function lock(isLocked) {
    for (const place of editors) place.inert = isLocked;
  }
  lock(true);
  addEventListener("pythonready", () => lock(false), { once: true });
}

const isLinked = Boolean(location.hash); // then "Carry on" takes nobody away from here
const started = await visitStart();
let learner = welcome ? likelyLearner(started) : UNKNOWN_GUEST;
let early = welcome ? [] : null; // what is done before Python has said who is here
let takeOutline = null;
const outline = new Promise((resolve) => (takeOutline = resolve));
if (settings.isOwn) Object.assign(settings, { link: ownLink(), name: `own-${ownLink().slice(0, 8)}` });
const outbox = openOutbox(settings.name);
const files = openFiles(() => one(".assembling") || python.send({ look: true }));
const python = startPython({ ...settings, started, is_linked: isLinked }, files, { receive, tell, onSaved: outbox.remove });
document.body.dataset.started = ""; // see boot.js
if (settings.isOwn) await assemble(outline);
python.send({ wake: settings.woken });

if (welcome) offerToCarryOn();
if (learner !== UNKNOWN_GUEST) lockEditors();
showLearner(learner);
warnIfFramed();
const isStarting = () => document.body.dataset.python === "starting";
const page = lessonPage({ send, waiting: () => (isStarting() ? "Kept. Starting…" : "Working…") });
const place = parsed(stored(placeNote(settings.name, learner)));
if (place) page.receive({ place });
takeFirstGuess();
giveGameTheKeys();
const showAddress = one("[data-panel=practice]") && followAddresses(send);
if (settings.isOwn) doAsAsked();

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches("[data-stop]:not([aria-disabled=true])")) python.stop();
  if (target.matches("[data-download]")) send({ panel: "who", message: { action: "download", values: [] } });
});
addEventListener("pythonready", () => keepForOffline(settings.keepsNumpy), { once: true });

const returning = stored("carry-on", "sessionStorage"); // who said so on the front page
store("carry-on", null, "sessionStorage");
if (returning) send({ panel: "who", message: { action: "carry_on", values: [returning] } });

if (settings.homework) followAddress(send);
