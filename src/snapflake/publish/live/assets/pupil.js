// A pupil's page in a live class. Its sections come from the server as they fall due: see host.py.

function sendOnlyOnce(form) {
  let isSent = false; // or a double tap would be a second device that wants the same code
  form.addEventListener("submit", (event) => {
    if (isSent) event.preventDefault();
    isSent = true;
  });
  addEventListener("pageshow", () => (isSent = false));
}

function followClass(article) {
  const part = (name) => document.querySelector(`[data-${name}]`);
  let isFirstPlace = true;

  function addSection({ section, html }) {
    if (section < article.children.length) return;
    const stretch = document.createElement("section");
    stretch.innerHTML = html;
    article.append(stretch);
  }

  function showPlace({ open, is_held, is_at_end, done }) {
    [...article.children].forEach((stretch, number) => (stretch.hidden = number >= open));
    part("done").textContent = done;
    if (is_held) part("next").textContent = "Your teacher is holding the class here. Look up!";
    else if (is_at_end) part("next").textContent = "That is the end of the lesson.";
    else part("next").textContent = "The lesson goes on when you have answered.";
    if (isFirstPlace && done) article.children[open - 1].scrollIntoView();
    isFirstPlace = false;
  }

  // The words that lead up to a step are shown too, unless they would push it off the screen.
  function goTo(place) {
    place.closest("section").scrollIntoView();
    if (place.getBoundingClientRect().top > 0.7 * innerHeight) place.previousElementSibling.scrollIntoView();
  }

  function tell(news) {
    part("news").textContent = news;
    part("news").hidden = !news;
  }

  history.scrollRestoration = "manual";
  connectPanels({
    path: () => `/socket?sections=${article.children.length}`,
    lost: "Not sent yet. It will go by itself.",
    isConfirmed: true,
    onMessage(message) {
      if ("section" in message) addSection(message);
      else if (message.place) showPlace(message.place);
      else if (message.go) goTo(part(`panel="${message.go}"`));
      else if ("unsaved" in message) {
        tell(message.unsaved && `Your work is not being saved (${message.unsaved}). Tell your teacher.`);
      }
    },
    onSentAway(_, why) {
      tell(why);
      article.inert = part("next").hidden = true;
    },
  });
}

// Other scripts follow this one in the module, so wait until all of it has been run.
queueMicrotask(() => {
  followTheme();
  document.querySelectorAll("form.door").forEach(sendOnlyOnce);
  document.querySelectorAll("article").forEach(followClass);
});
