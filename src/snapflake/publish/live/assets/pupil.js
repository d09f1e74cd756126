// A pupil's page in a live class. Its sections come from the laptop as they fall due. See visit.py.

import { download } from "../../../widgets/core/assets/download.js";
import { relayPanels } from "../../../widgets/core/assets/relay.js";
import { additions } from "../../lesson/assets/additions.js";
import { tool } from "../../lesson/assets/parts.js";
import { followTheme } from "../../lesson/assets/theme.js";
import { keepConnected, showOffline } from "../../serving/assets/socket.js";
import { phoneMemory } from "./outbox.js";
import { sealWith } from "./seal.js";
import { answerInWords, showUnsent } from "./unsent.js";

const SILENCE_MS = 5000; // a dead line can look open, so a long silence counts as offline
const LARGEST_DEED = 60_000; // bytes

function tellPupil(news) {
  tool("news").textContent = news;
  tool("news").hidden = !news;
}

// The laptop's clock, which said `time` just now. The phone's own clock can be put back, and its
// stopwatch may pause while it sleeps, so this goes by whichever has run further.
function laptopsClock(time) {
  const [clock, stopwatch] = [Date.now(), performance.now()];
  return () => time + Math.floor(Math.max(Date.now() - clock, performance.now() - stopwatch));
}

// The sealed line to the laptop. A deed waits in the phone's memory until it has been saved there.
function lineToLaptop({ hello, onMessage }) {
  const memory = phoneMemory(() => (tool("unkept").hidden = false));
  let post = null; // while the line is open
  let silence = null;
  let unsaved = []; // the ids of deeds that the laptop has taken, but could not write down
  let own = []; // the phone's sittings in this lesson
  let laptopsTime = null;

  function listUnsent() {
    const isOffline = document.documentElement.hasAttribute("data-offline");
    const deeds = memory.waiting().filter(({ sitting }) => !post || isOffline || !own.includes(sitting));
    showUnsent(deeds, tool("code").textContent, post && !isOffline && forgetUnsent);
  }

  function forgetUnsent(deeds) {
    for (const { id } of deeds) memory.forget(id);
    listUnsent();
  }

  function noteSilence() {
    showOffline(true);
    listUnsent();
  }

  function postDeed({ made, note, ...deed }) {
    post?.({ ...deed, made: laptopsTime() - (Date.now() - made) });
    silence ??= setTimeout(noteSilence, SILENCE_MS);
  }

  function sendDeed(deed) {
    postDeed(memory.keep({ ...deed, knew: Math.max(deed.knew, laptopsTime()) }));
    listUnsent();
  }

  function noteDone({ done, unsaved: why }) {
    if (why || unsaved.length) tellPupil(why && `Your work is not being saved (${why}). Tell your teacher.`);
    unsaved.push(done);
    if (!why) unsaved.splice(0).forEach(memory.forget);
  }

  function onOpen(socket) {
    let seal = null;
    const sendSealed = (message) => socket.send(seal.close(message));

    function take(message) {
      if (message.own) {
        [post, unsaved, own, laptopsTime] = [sendSealed, [], message.own, laptopsClock(message.time)];
        memory.waiting().filter(({ sitting }) => own.includes(sitting)).forEach(postDeed);
      }
      if (message.done) noteDone(message);
      else onMessage(message);
      if (message.done || "sitting" in message) listUnsent();
    }

    return (data) => {
      clearTimeout(silence);
      silence = null;
      if (seal) {
        const messages = seal.open(new Uint8Array(data));
        return messages ? messages.forEach(take) : socket.close();
      }
      seal = sealWith(new Uint8Array(data));
      socket.send(seal.ownKey);
      sendSealed({ hello: memory.secret, ...hello() });
    };
  }

  function onClose() {
    post = null;
    listUnsent();
  }

  keepConnected({ path: () => "/socket", onOpen, onClose, onSentAway: null });
  return {
    send: (message) => post?.(message),
    sendDeed,
    waiting: (lost) => () => (post ? "Working…" : lost),
  };
}

// One sitting's sections and panels. Whatever is done in them goes to that sitting, and no other.
function sittingPage(sitting, line) {
  const article = document.createElement("article");
  const pictures = new Map();
  const relay = relayPanels({ send, waiting: line.waiting("Not sent yet, but kept here."), additions });
  let knew = 0;

  function send({ panel, message }) {
    const note = { code: tool("code").textContent, lesson: document.body.dataset.lesson, answer: answerInWords({ panel, message }) };
    if (new Blob([JSON.stringify(message)]).size <= LARGEST_DEED) line.sendDeed({ sitting, panel, message, knew, note });
    else queueMicrotask(() => relay.receive({ panel, shown: { ...pictures.get(panel), problem: "That is too long to save." } }));
  }

  function addSection({ section, html }) {
    if (section !== article.children.length) return;
    const stretch = document.createElement("section");
    stretch.innerHTML = html;
    article.append(stretch);
  }

  function showPlace({ open, is_held, is_at_end, done, revealed }) {
    for (const [number, stretch] of [...article.children].entries()) stretch.toggleAttribute("hidden", number >= open);
    knew = revealed;
    tool("done").textContent = done;
    if (is_held) tool("next").textContent = "Your teacher is holding the class here. Look up!";
    else if (is_at_end) tool("next").textContent = "That is the end of the lesson.";
    else tool("next").textContent = "The lesson goes on when you have finished this step.";
  }

  // The words that lead up to a step are shown too, unless they would push it off the screen.
  function goTo(step) {
    const open = [...article.querySelectorAll(":scope > :not([hidden])")];
    const place = article.querySelector(`section:not([hidden]) [data-panel="${step}"]`);
    (place?.closest("section") ?? open.at(-1))?.scrollIntoView();
    if (place?.getBoundingClientRect().top > 0.7 * innerHeight) place.previousElementSibling.scrollIntoView();
  }

  function receive(message) {
    if (message.shown) pictures.set(message.panel, message.shown);
    if ("section" in message) addSection(message);
    else if (message.place) showPlace(message.place);
    else if (message.go) goTo(message.go);
    else relay.receive(message);
  }

  document.querySelector("article").replaceWith(article);
  tool("next").textContent = sitting && "Opening the lesson…";
  scrollTo(0, 0);
  return { sitting, article, receive };
}

function followClass() {
  const line = lineToLaptop({
    hello: () => ({ join: location.hash.slice(1), has: [page.sitting, page.article.children.length] }),
    onMessage,
  });
  const door = relayPanels({ send: line.send, waiting: line.waiting("Not connected."), additions });
  let page = sittingPage("", line);

  const openMenu = (isOpen) => tool("menu").setAttribute("aria-expanded", isOpen);

  function nameLesson({ title, gates }) {
    document.title = `${title} · Snapflake live`;
    document.body.dataset.lesson = title;
    tool("gates").textContent = gates;
  }

  function seat({ sitting, code }) {
    if (sitting !== page.sitting) {
      page = sittingPage(sitting, line);
      openMenu(false);
    }
    document.body.toggleAttribute("data-seated", Boolean(sitting));
    tool("code").textContent = code;
  }

  // The laptop is about to go, so the file is kept here in case the pupil wants it.
  function offerKeepsake(file) {
    tool("keepsake").hidden = false;
    tool("keepsake").onclick = () => download(file);
  }

  function bidFarewell(words) {
    page = sittingPage("", line);
    document.body.dataset.over = "";
    tool("farewell").textContent = words;
  }

  function onMessage(message) {
    if (message.own) nameLesson(message);
    else if ("sitting" in message) seat(message);
    else if (message.panel === "door") door.receive(message);
    else if (message.download) download(message.download);
    else if (message.keepsake) offerKeepsake(message.keepsake);
    else if (message.farewell) bidFarewell(message.farewell);
    else page.receive(message);
  }

  history.scrollRestoration = "manual";
  tool("menu").onclick = () => openMenu(tool("menu").getAttribute("aria-expanded") === "false");
  addEventListener("hashchange", () => location.reload()); // another square has been scanned
}

followTheme();
followClass();
document.body.dataset.started = ""; // see boot.js
