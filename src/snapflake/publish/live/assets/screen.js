// The projector, and the teacher's view. Each is one panel: see screens.py.

import { connectPanels } from "../../serving/assets/socket.js";
import { fitSlide } from "./fitting.js";

function fitScreen({ root }) {
  const fitAll = () => root.querySelectorAll(".slide").forEach(fitSlide);
  addEventListener("resize", fitAll);
  root.focus();
  root.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-full-screen]")) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
  return fitAll;
}

history.replaceState(null, "", location.pathname); // the token is in a cookie now, out of sight
connectPanels({
  path: () => `${location.pathname}/socket`,
  lost: "Not connected.",
  additions: [fitScreen],
  onSentAway(_, why) {
    const farewell = document.createElement("h1");
    farewell.className = "farewell";
    farewell.textContent = why;
    document.querySelector("main").replaceChildren(farewell);
  },
});
document.body.dataset.started = ""; // see boot.js
