// Opens a lesson in JupyterLite's JupyterLab, inside the page's frame.

const frame = document.querySelector("iframe");
const status = document.getElementById("status");
const warning = document.getElementById("warning");
const SLOW_MS = 90_000;

async function until(find) {
  while (!find()) await new Promise((resolve) => setTimeout(resolve, 50));
  return find();
}

async function start(query) {
  status.textContent = "Starting Python in your browser. The first visit takes the longest.";
  const slow = setTimeout(() => {
    status.textContent =
      "Python has still not started. If the connection is not just slow, the network may be " +
      "blocking it: ask your teacher for a site with Python bundled.";
  }, SLOW_MS);
  frame.src = `../app/lab/index.html?${new URLSearchParams(query)}`;
  frame.hidden = false;
  const shell = await until(() => frame.contentWindow.jupyterapp?.shell);
  const panel = await until(() => shell.currentWidget?.sessionContext && shell.currentWidget);
  const kernel = await until(() => panel.sessionContext.session?.kernel);
  await warnIfNothingIsKept(kernel);
  clearTimeout(slow);
  status.textContent = "";
  frame.className = "started";
}

// Python reaches the browser's storage through a service worker, which not every window allows.
// Work then goes to memory, from where it can still be downloaded.
async function warnIfNothingIsKept(kernel) {
  const code = `import os
if not os.path.isdir("/drive"):
    os.environ["SNAPFLAKE_WORK"] = "/tmp/snapflake-work"
    raise OSError("no storage")`;
  const reply = await kernel.requestExecute({ code, silent: true, stop_on_error: false }).done;
  if (reply.content.status === "ok") return;
  warning.textContent =
    "Answers will be lost when you leave this page, so download them first. To have them kept, " +
    "use an ordinary window, not a private one, and an address that begins with https.";
}

// A lesson has a workspace of its own, or every lesson opened before would start a Python too.
const { notebook } = frame.dataset;
start({ path: notebook, workspace: notebook.replace(/\W/g, "-") });
