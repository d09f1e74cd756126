// Keeps what has been typed or skipped until it is saved. So a pupil who leaves while Python is
// starting or busy loses nothing: it is sent when they are next on the page.

import { parsed, store, stored, storedKeys } from "./storage.js";

export function openOutbox(page) {
  const folder = (code) => `outbox/1/${page}/${code}/`;
  const keys = new Map(); // by message
  const isTyping = (message) => message?.values?.[0]?.constructor === Object;
  const isAboutWho = (message) => ["switch", "move", "enter"].includes(message.action);
  let count = 0;

  return {
    // Code that was about to run is saved, but not run again: it may have been an endless loop.
    left(code) {
      const waiting = new Set(keys.values());
      return storedKeys(folder(code)).sort().flatMap((key) => {
        const message = waiting.has(key) ? null : parsed(stored(key));
        if (message?.message?.action === "run") message.message.action = "draft";
        if (message) keys.set(message, key);
        return message ?? [];
      });
    },
    add(message, code) {
      if (!code || !(message.skip || (isTyping(message.message) && !isAboutWho(message.message)))) return;
      keys.set(message, `${folder(code)}${Date.now()}-${String(count++).padStart(6, "0")}`);
      store(keys.get(message), JSON.stringify(message));
    },
    remove(message) {
      if (keys.has(message)) store(keys.get(message), null);
      keys.delete(message);
    },
    // It stays stored, for when its author is back.
    holdBack: (message) => keys.delete(message),
  };
}
