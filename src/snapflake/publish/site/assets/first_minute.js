// The front page's episode: flip, guess, and watch a thousand flips. See first_minute.py.

import { every, one } from "./elements.js";
import { FIRST_GUESS, store } from "./storage.js";

const SNAP_PAUSE_MS = 900; // so that quick tapping does not pass a snap unseen
const ROW_MS = 110;

const episode = one("#first-minute");
const slider = /** @type {HTMLInputElement} */ (one("#first-guess"));
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

function showOnly(chosen, among) {
  for (const element of among) element.hidden = element !== chosen;
}

function write(name, text) {
  for (const element of every(`#first-minute [data-${name}]`)) element.textContent = text;
}

const showStage = (name) => showOnly(one(`[data-stage=${name}]`), every("[data-stage]"));

function offerFlips() {
  const [button, cards, sayings] = [one("[data-flip]"), every(".pile > span"), every(".said p")];
  const calls = button.dataset.calls.split(" ");
  let flipped = 0;

  async function flip() {
    if (button.ariaDisabled === "true") return;
    if (flipped === cards.length) return askForGuess();
    const before = cards[flipped - 1];
    const card = cards[flipped++];
    const pile = before && !before.dataset.snap ? [before, card] : [card]; // a snap clears it
    for (const each of cards) each.hidden = !pile.includes(each);
    for (const each of cards) each.classList.toggle("is-top", each === card);
    showOnly(sayings[flipped], sayings);
    button.textContent = calls[flipped] ? `Flip, and call “${calls[flipped]}”` : "How often does that happen?";
    if (!card.dataset.snap) return;
    button.ariaDisabled = "true";
    await pause(SNAP_PAUSE_MS);
    button.ariaDisabled = "false";
  }

  for (const control of [button, one(".table")]) control.addEventListener("click", flip);
}

function drawGuess() {
  write("guess", slider.value);
  for (const [place, card] of every(".hundred i").entries()) card.classList.toggle("snaps", place < slider.valueAsNumber);
}

function askForGuess() {
  showStage("guess");
  drawGuess();
  slider.focus();
  const asked = performance.now();
  slider.addEventListener("input", drawGuess);
  slider.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (slider.value === slider.defaultValue && performance.now() < asked + SNAP_PAUSE_MS) return; // a double tap
    const guess = { prediction: episode.dataset.prediction, answer: slider.value };
    store(FIRST_GUESS, JSON.stringify(guess), "sessionStorage");
    showStage("thousand");
    one("[data-stage=thousand]").focus({ preventScroll: true });
    offerThousands();
  });
}

async function run(thousand) {
  const soFar = thousand.dataset.soFar.split(" ").map(Number);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  showOnly(thousand, every(".thousand"));
  for (const [row, snaps] of soFar.entries()) {
    const share = (row + 1) / soFar.length;
    thousand.style.setProperty("--shown", `${100 * share}%`);
    write("snaps", snaps);
    write("flips", Math.round(1000 * share).toLocaleString("en-GB"));
    if (!isCalm) await pause(ROW_MS);
  }
  write("gave", soFar.at(-1) / 10);
  for (const part of every("[data-stage=thousand] :is(dl, .actions)")) part.hidden = false;
}

// The last one is not followed by the first again, which would pass for a new one.
function offerThousands() {
  const [left, again] = [every(".thousand"), one("[data-again]")];

  async function runNext() {
    if (again.ariaDisabled === "true") return;
    again.ariaDisabled = "true";
    await run(left.splice(Math.floor(Math.random() * left.length), 1)[0]);
    again.ariaDisabled = String(!left.length);
  }

  again.addEventListener("click", runNext);
  runNext();
}

offerFlips();
document.body.dataset.started = ""; // see boot.js
