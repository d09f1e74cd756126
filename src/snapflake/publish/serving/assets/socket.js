// Shows a server's panels on this page, and finds the server again after a break. See sockets.py.
//
//   const line = connectPanels({ path: () => "/socket", lost: "Looking for the server…" });
//
// While there is no connection, <html> has `data-offline`, and what the user does is held back.
// `onMessage` also gets every message, and `line.send` sends one that is for no panel.
// If `isConfirmed`, the server answers each message with { done }. Until then it is held back too,
// and is sent again after a break. A dead line can look open, so a long silence counts as offline.

const RETRY_MS = { first: 250, longest: 3000 };
const SILENCE_MS = 5000;
const SENT_AWAY = 4000; // a server that closes with this code, or a higher, is not called again
const REFUSED = [1003, 1009]; // a message was not understood, or too big, and would be so again

export function connectPanels({ path, lost, isConfirmed, onMessage, onSentAway }) {
  const heldBack = [];
  let socket = null;
  let pause = RETRY_MS.first;
  let retry = null;
  let silence = null;

  const isOpen = () => socket.readyState === WebSocket.OPEN;
  const relay = relayPanels({ send, waiting: () => (isOpen() ? "Working…" : lost) });

  function send(message) {
    if (isOpen()) socket.send(JSON.stringify(message));
    if (isConfirmed || !isOpen()) heldBack.push(message);
    if (isConfirmed) silence ??= setTimeout(() => showOffline(true), SILENCE_MS);
  }

  function showOffline(isOffline) {
    clearTimeout(silence);
    silence = null;
    document.documentElement.toggleAttribute("data-offline", isOffline);
  }

  function connect() {
    clearTimeout(retry);
    retry = null;
    socket = new WebSocket(`ws://${location.host}${path()}`);
    socket.onopen = () => {
      showOffline(false);
      heldBack.splice(0).forEach(send);
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      pause = RETRY_MS.first;
      showOffline(false);
      if (message.done) heldBack.shift();
      relay.receive(message);
      onMessage?.(message);
    };
    socket.onclose = ({ code, reason }) => {
      showOffline(code < SENT_AWAY);
      if (code >= SENT_AWAY) return onSentAway?.(code, reason);
      if (REFUSED.includes(code)) heldBack.shift();
      retry = setTimeout(connect, pause * (1 + Math.random())); // not the whole room at once
      pause = Math.min(2 * pause, RETRY_MS.longest);
    };
  }

  const hurry = () => retry && connect();
  window.addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);
  connect();
  return { send };
}
