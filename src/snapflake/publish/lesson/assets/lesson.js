// A lesson's page: shows its panels, and tells its episodes where the learner stands.
// See host.py for the messages.
//
//   const page = lessonPage({ send, waiting });   // as for relayPanels
//   page.receive(message);                        // for each message from Python

import { differsFromItsHtml } from "../../../widgets/core/assets/patch.js";
import { relayPanels } from "../../../widgets/core/assets/relay.js";
import { additions } from "./additions.js";
import { followEpisodes } from "./episodes.js";
import { tool } from "./parts.js";
import { offerSlides } from "./present.js";
import { offerPrinting } from "./print.js";
import { followTheme } from "./theme.js";

// The page came with each panel's first picture, so that it can be used before Python answers.
function firstPictureIn(place) {
  const panel = place.querySelector(".sf");
  return {
    label: panel.getAttribute("aria-label"),
    html: panel.firstChild.innerHTML,
    said: "",
    problem: "",
    shows_saved_work: "saves" in place.dataset,
    version: 0,
  };
}

// On a slow line a pupil can begin to type before this script has come, and it draws the box anew.
function keepingEarlyTyping(place, redraw) {
  const boxes = () => [...place.querySelectorAll("input:not([type=file]), textarea")];
  const before = place.contains(document.activeElement) ? boxes() : [];
  const focused = before.indexOf(document.activeElement);
  redraw();
  before.forEach((old, number) => {
    const box = boxes()[number];
    if (number === focused) box.focus({ preventScroll: true });
    if (!differsFromItsHtml(old)) return;
    Object.assign(box, { value: old.value, checked: old.checked });
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

export function lessonPage({ send, waiting }) {
  const relay = relayPanels({ send, waiting, additions });
  const woken = new Set();

  // A settled step came with a blank first picture, so it is woken when its episode is shown.
  function wake(settled) {
    for (const panel of settled.toReversed()) {
      if (!woken.has(panel)) send({ panel, message: { look: true } });
      woken.add(panel);
    }
  }

  function receive(message) {
    if (message.place) return episodes.moveTo(message.place);
    woken.add(message.panel);
    relay.receive(message);
  }

  followTheme();
  for (const own of document.querySelectorAll("[data-panel]:has(> .sf)")) {
    keepingEarlyTyping(own, () => relay.receive({ panel: own.getAttribute("data-panel"), shown: firstPictureIn(own) }));
  }
  const episodes = followEpisodes({ onSkip: (skip) => send({ skip }), onSettledInSight: wake });
  if (tool("present")) offerSlides(episodes);
  if (tool("print")) offerPrinting(episodes);
  return { receive, goTo: episodes.goTo, goPast: episodes.goPast };
}
