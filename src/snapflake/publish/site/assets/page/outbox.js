// Keeps what has been typed or skipped until Python has it. So a pupil who leaves while Python is
// starting or busy loses nothing: it is sent at their next visit to the page.

function openOutbox(page) {
  const folder = () => `outbox/1/${page}/${learner()}/`;
  const keys = new Map(); // by message
  const isWorthKeeping = ({ skip, message }) => skip || message?.values?.[0]?.constructor === Object;
  let count = 0;

  return {
    // Code that was about to run is saved, but not run again: it may have been an endless loop.
    left() {
      return storedKeys(folder()).sort().flatMap((key) => {
        const message = parsed(stored(key));
        if (message?.message?.action === "run") message.message.action = "draft";
        if (message) keys.set(message, key);
        return message ?? [];
      });
    },
    add(message) {
      if (!isWorthKeeping(message)) return;
      keys.set(message, `${folder()}${Date.now()}-${String(count++).padStart(6, "0")}`);
      store(keys.get(message), JSON.stringify(message));
    },
    remove(message) {
      if (keys.has(message)) store(keys.get(message), null);
      keys.delete(message);
    },
  };
}
