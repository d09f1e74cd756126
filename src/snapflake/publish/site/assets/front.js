// The course map says how far the pupil has come. The course is fetched while they choose.

for (const note of document.querySelectorAll("[data-lesson]")) {
  const done = parsed(stored(`place/1/${note.dataset.lesson}/${learner()}`))?.settled.length;
  if (done) note.textContent = `${done} of ${note.dataset.gates} steps done`;
}
keepForOffline(false);
