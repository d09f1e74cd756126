// The course map says how far the pupil has come. The course is fetched while they choose.

import { every } from "./elements.js";
import { lastLearner, likelyLearner, placeNote, visitStart, warnIfFramed } from "./here.js";
import { keepForOffline } from "./offline.js";
import { parsed, store, stored } from "./storage.js";

const learner = likelyLearner(await visitStart());
for (const note of every("[data-lesson]")) {
  const done = parsed(stored(placeNote(note.dataset.lesson, learner)))?.settled.length;
  if (done) note.textContent = `${done} of ${note.dataset.gates} steps done`;
}

const last = lastLearner();
if (last?.lesson) {
  const link = document.getElementById("carry-on");
  Object.assign(link, { href: `lessons/${last.lesson}.html`, textContent: last.words + last.where, hidden: false });
  link.addEventListener("click", () => store("carry-on", last.code, "sessionStorage"));
  link.nextElementSibling.classList.remove("main");
}
warnIfFramed();
keepForOffline(false);
