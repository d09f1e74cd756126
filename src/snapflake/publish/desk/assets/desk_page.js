// The desk on the site. Nothing here uses the browser's own storage, and no class reaches a server.

import { relayPanels } from "../../../widgets/core/assets/relay.js";
import equipDesk from "../../../widgets/desk/assets/desk.js";
import { every, one } from "../../site/assets/elements.js";
import { startClerk } from "./clerk.js";
import { mirror } from "./folder.js";
import { deskFolder } from "./picking.js";

const CAUSES = {
  NotAllowedError: "The browser no longer lets this page use your folder.",
  SecurityError: "The browser no longer lets this page use your folder.",
  NotFoundError: "Your folder has been moved, or its drive is not connected.",
  QuotaExceededError: "The disk is full.",
};

const settings = JSON.parse(one("#settings").textContent);
const clerk = startClerk({ ...settings, site: new URL(".", location.href).href }, mend);
const additions = [(panel) => equipDesk(panel, request)];
const relay = relayPanels({ send, waiting: () => "Working…", additions });
const canPick = "showDirectoryPicker" in window && top === self;
const cannotPick = one("#cannot");
let isLooking = false;
let [keysTyped, keysSaved] = [0, 0]; // in forms that are saved as they are typed

const placeInAddress = () => decodeURIComponent(location.hash.slice(1));
const isForALesson = () => location.hash.startsWith("#own/copy/"); // a period that is to be changed

function complain({ message }) {
  (one(".sf-problem") ?? one("#problem")).textContent = message;
}

/** Gives the value of the button that is pressed. */
function replyTo(id, words) {
  const dialog = /** @type {HTMLDialogElement} */ (one(id));
  dialog.querySelector("[data-words]").textContent = words;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function mend(why, folder) {
  const reply = await replyTo("#unsaved", CAUSES[why.name] ?? "Your folder cannot be read or written just now.");
  if (reply !== "close") await folder.allow().catch(console.info);
  return reply !== "close";
}

function show({ replies }) {
  for (const reply of replies) {
    if (reply.refusal) throw new Error(reply.refusal);
    relay.receive(reply);
  }
}

async function send(message) {
  const isLook = Boolean(message.message.look);
  if (isLook && isLooking) return;
  isLooking ||= isLook;
  const keysSent = keysTyped;
  await clerk.ask(message).then(show).catch(complain);
  if (isLook) isLooking = false;
  else keysSaved = keysSent;
}

// Stands in for `fetch`, and answers as the installed desk's server does.
async function request(address, { body = null } = {}) {
  const { pathname, searchParams, hash } = new URL(address, location.href);
  const message = body ? { hold: pathname.split("/").at(-1), name: searchParams.get("name") } : { paper: hash.slice(1) };
  const answer = await clerk.ask(message, body ? new Uint8Array(await body.arrayBuffer()) : undefined);
  show(answer);
  return new Response(answer.file, { headers: { "Content-Disposition": `filename="${answer.replies[0]?.paper}"` } });
}

// The sheet goes into an empty page, and not to an address. Its title would be kept in the history.
async function print(link) {
  const tab = window.open("print.html");
  if (!tab) throw new Error("The browser has blocked the new tab. Allow pop-ups for this site.");
  const loaded = new Promise((resolve) => tab.addEventListener("load", resolve));
  try {
    const page = new DOMParser().parseFromString(await (await request(link.href)).text(), "text/html");
    await loaded;
    tab.document.documentElement.lang = page.documentElement.lang;
    tab.document.head.append(...page.head.querySelectorAll("style"));
    tab.document.querySelector("main").replaceWith(...page.body.children);
  } catch (why) {
    tab.close();
    throw why;
  }
}

async function whileOpening(job) {
  if (document.body.dataset.opening) return;
  document.body.dataset.opening = "yes";
  complain({ message: "" });
  await job().catch((why) => why.name === "AbortError" || complain(why));
  delete document.body.dataset.opening;
}

async function openFolder() {
  if (!canPick) throw new Error(cannotPick.textContent);
  const picked = await /** @type {any} */ (window).showDirectoryPicker({ id: "snapflake", mode: "readwrite", startIn: "documents" });
  const folder = await deskFolder(picked, async (name) => (await replyTo("#foreign", name)) === "make");
  if (!folder) return;
  const place = one(".desk") && !isForALesson() ? "" : placeInAddress();
  show(await clerk.open(mirror(folder), place));
}

async function tryIt() {
  if (isForALesson()) return show(await clerk.open(null, placeInAddress()));
  await clerk.open(null, "");
  show(await clerk.ask({ panel: "desk", message: { action: "example", values: [] } }));
}

document.addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("button, a");
  if (control?.matches("[data-open-folder]")) whileOpening(openFolder);
  if (control?.matches("[data-try]")) whileOpening(tryIt);
  if (!control?.matches("a[href^='print.html#/print/']")) return;
  event.preventDefault();
  if (event.detail < 2) print(control).catch(complain);
});

// A page that is closing cannot write to the folder, so it asks first if anything is only in this tab.
document.addEventListener("input", ({ target }) => /** @type {Element} */ (target).closest("[data-draft]") && keysTyped++);
addEventListener("beforeunload", (event) => (keysSaved < keysTyped || one("[data-unkept]")) && event.preventDefault());

if (isForALesson()) one("[data-try]").textContent = "Try it with no folder";
cannotPick.hidden = canPick;
one("[data-open-folder]").hidden = !canPick;
for (const button of every(".gate button")) button.removeAttribute("disabled");
clerk.ready.then(
  () => (document.body.dataset.python = "ready"),
  (why) => {
    document.body.dataset.python = "failed";
    complain(new Error(`Python could not start. ${why.message} Check the connection, or update the browser, and reload the page.`));
  },
);
document.body.dataset.started = ""; // see boot.js
