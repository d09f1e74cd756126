// What a phone keeps in its browser: its secret, and each deed until the laptop has saved it.
// A deed has a key of its own, so two tabs never write one thing. See docs/formats.md.

import { nacl } from "./nacl-fast.min.js";

const LIVE_KEYS = { secret: "snapflake-live/secret/1", outbox: "snapflake-live/outbox/1/" };
const DEEDS_KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const randomHex = (bytes) => Array.from(nacl.randomBytes(bytes), (n) => n.toString(16).padStart(2, "0")).join("");

// Where storage is full or refused, all is kept until the page is left, and `onRefused` is called.
export function phoneMemory(onRefused) {
  const deeds = new Map();
  let newest = 0; // deeds stay in their order, even if the clock is put back

  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      onRefused();
    }
  }

  function forget(id) {
    deeds.delete(id);
    stored((storage) => storage.removeItem(LIVE_KEYS.outbox + id));
  }

  // The oldest first, with those that another tab or an earlier visit has left.
  function waiting() {
    for (const [key, text] of stored(Object.entries) ?? []) {
      if (key.startsWith(LIVE_KEYS.outbox)) stored(() => deeds.set(key.slice(LIVE_KEYS.outbox.length), JSON.parse(text)));
    }
    for (const [id, { made }] of deeds) {
      if (Date.now() - made > DEEDS_KEPT_MS) forget(id);
      else newest = Math.max(newest, parseInt(id, 10));
    }
    return [...deeds].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, deed]) => deed);
  }

  function keep(own) {
    newest = Math.max(newest + 1, Date.now());
    const deed = { ...own, id: `${newest}-${randomHex(3)}`, made: Date.now() };
    deeds.set(deed.id, deed);
    stored((storage) => storage.setItem(LIVE_KEYS.outbox + deed.id, JSON.stringify(deed)));
    return deed;
  }

  const secret = stored((storage) => storage.getItem(LIVE_KEYS.secret)) ?? randomHex(24);
  stored((storage) => storage.setItem(LIVE_KEYS.secret, secret));
  return { secret, waiting, keep, forget };
}
