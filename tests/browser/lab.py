"""Drives real JupyterLab.

lab.open("from snapflake.widgets import SnapStepper", "SnapStepper(seed=1)")
stepper = lab.widget()
lab.click(stepper, "Step")
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import nbformat
from playwright.sync_api import expect

from snapflake.publish.editions.lab import QUIET
from tests.browser.stage import LAPTOP, Pressing
from tests.jupyter_start import wait_until_listening

PATIENCE_MS = 120_000
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
CLEAR = """async () => {
  for (const notebook of [...jupyterapp.shell.widgets("main")]) notebook.dispose();
  await jupyterapp.serviceManager.sessions.shutdownAll();
  for (const style of document.head.querySelectorAll("style")) {
    if (style.textContent.includes("--sf-ink")) style.remove();
  }
}"""


class Server(NamedTuple):
    url: str
    token: str
    root: Path


@contextmanager
def lab_server(home, as_pupils_do=False):
    """JupyterLab on loopback, with its settings, files and log all inside `home`.

    Pupils start it with `snapflake lab`, which copies the lessons, and they change no settings.
    """
    root, runtime, token = home / "root", home / "runtime", secrets.token_hex(16)
    root.mkdir(exist_ok=True)
    for name, values in () if as_pupils_do else SETTINGS.items():
        path = home / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    environment = os.environ | {
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_CONFIG_PATH": str(QUIET),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "JUPYTER_TOKEN": token,
    }
    environment.pop("SNAPFLAKE_WORK", None)  # work is then saved beside each test's notebook
    program = ["snapflake", "lab", str(root)] if as_pupils_do else ["jupyterlab"]
    command = [sys.executable, "-m", *program, "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={root}"]
    command += ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
    with (home / "lab.log").open("wb") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        try:
            port = wait_until_listening(process, runtime)["port"]
            yield Server(f"http://127.0.0.1:{port}", token, root)
        finally:
            process.terminate()
            process.wait(60)


class Lab(Pressing):
    """One browser tab at 1366x768, with a folder of its own on the server."""

    def __init__(self, browser, server):
        self.server = server
        self.folder = Path(tempfile.mkdtemp(dir=server.root))
        self.page = browser.new_context(viewport=LAPTOP).new_page()
        self.page.set_default_timeout(PATIENCE_MS)

    def open(self, *cells):
        """Run a new notebook with these code cells."""
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / "test.ipynb")
        self.visit("test.ipynb")
        self.run_all()

    def open_file(self, path, run=True):
        """Open a copy of a notebook."""
        shutil.copy(path, self.folder)
        self.visit(Path(path).name)
        if run:
            self.run_all()

    def visit(self, name):
        """Open a notebook in this tab's folder, and wait for its kernel."""
        expect.set_options(timeout=PATIENCE_MS / 4)
        if self._is_loaded():
            self.command("docmanager:open", path=self._path(name))
            self._wait_for_kernel()
        else:
            self.load(name)

    def load(self, name):
        """The same, in a page that is loaded afresh."""
        url, token, _ = self.server
        workspace = f"{url}/lab/workspaces/{self.folder.name}"
        self.page.goto(f"{workspace}/tree/{self._path(name)}?token={token}")
        self._wait_for_kernel()

    def run_all(self):
        """Run every cell, and fail on any error."""
        self.command("notebook:run-all-cells")
        errors = self.page.evaluate(
            """jupyterapp.shell.currentWidget.model.toJSON().cells
               .flatMap(cell => cell.outputs ?? []).filter(out => out.output_type === "error")
               .map(out => out.ename + ": " + out.evalue)"""
        )
        assert not errors, errors

    def run(self, code):
        """Run code in the notebook's kernel, and give what it printed."""
        return self.page.evaluate(
            """async code => {
                 const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
                 const run = kernel.requestExecute({ code });
                 let text = "";
                 run.onIOPub = ({ content }) => { text += content.text ?? content.evalue ?? ""; };
                 await run.done;
                 return text.trim();
               }""",
            code,
        )

    def restart(self):
        """Restart the kernel, clear the outputs and run every cell again."""
        self.command("notebook:clear-all-cell-outputs")
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self._wait_for_kernel()
        self.run_all()

    def command(self, name, **arguments):
        """Carry out one of Lab's commands."""
        script = "async ([name, given]) => { await jupyterapp.commands.execute(name, given); }"
        self.page.evaluate(script, [name, arguments])

    def theme(self, name):
        """Switch to "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def widget(self, which=0):
        """A widget, by its place in the notebook or by part of its label."""
        if isinstance(which, str):
            widget = self.page.locator(f'.sf[aria-label*="{which}"]').first
        else:
            widget = self.page.locator(".sf").nth(which)
        widget.scroll_into_view_if_needed()
        return widget

    def clear(self):
        """Take away the notebooks, their kernels and our styles, and move to a new folder."""
        if self._is_loaded():
            self.page.evaluate(CLEAR)
            if self.page.locator('body[data-jp-theme-light="false"]').count():
                self.theme("Light")
        self.page.set_viewport_size(LAPTOP)
        self.folder = Path(tempfile.mkdtemp(dir=self.server.root))

    def close(self):
        """Stop the kernels, put the theme back and close the tab."""
        self.clear()
        self.page.context.close()

    def _path(self, name):
        return (self.folder / name).relative_to(self.server.root).as_posix()

    def _is_loaded(self):
        return self.page.url.startswith(self.server.url)

    def _wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
