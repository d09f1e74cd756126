"""A web server, and a pupil's tab that can reach nothing else."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from snapflake.cli import main
from snapflake.exercises import bank
from snapflake.exercises.kinds.function import Function
from snapflake.exercises.view import View
from tests.browser.lab import PATIENCE_MS
from tests.browser.stage import PHONE, Pressing

ALL_THAT_IS_STORED = """async () => {
  const done = asked => new Promise(resolve => (asked.onsuccess = () => resolve(asked.result)));
  const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith("snapflake"));
  const files = (await done(indexedDB.open(name))).transaction("files").objectStore("files");
  const kept = await Promise.all([files.getAllKeys(), files.getAll()].map(done));
  return JSON.stringify([localStorage, kept]);
}"""


def one_of_each_kind():
    """The ids of exercises that between them have every kind of task that can be marked."""
    tasks = {name: question.draw() for name, question in bank.questions().items()}
    unmarked = ("function", "explanation")
    kinds = {task.asked().kind: name for name, task in tasks.items() if not task.asked().parts}
    in_parts = next(name for name, task in tasks.items() if task.asked().parts)
    return [in_parts, *(name for kind, name in kinds.items() if kind not in unmarked)]


def build(folder):
    """Two weeks' homework in `term`, and the site with it in `maths`.

    The tenth week is the later, though it comes first in the alphabet.
    """
    for week, questions in ((9, ["first-call"]), (10, one_of_each_kind())):
        options = ["--count=2", "--seed=1", f"--title=Week {week}"]
        assert main(["homework", *questions, *options, f"--out={folder}/term/week-{week}"]) == 0
    assert main(["site", f"{folder}/maths", f"--homework={folder}/term"]) == 0


@contextmanager
def serving(folder, sent=None, gate=None, types=None, errors=None):
    """The address of a folder, served from below the root. `sent` collects the files asked for.

    Until the event `gate` is set, Python is held back, as on a slow network.
    `types` and `errors` give a content type, or an error's number, by the end of a file's name.
    """

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if gate and self.path.endswith(".wasm"):
                gate.wait(PATIENCE_MS / 1000)
            for end, number in (errors or {}).items():
                if self.path.partition("?")[0].endswith(end):
                    return self.send_error(number)
            return super().do_GET()

        def guess_type(self, path):
            return (types or {}).get(Path(path).suffix) or super().guess_type(path)

        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

        def log_request(self, code="-", size="-"):
            if sent is not None and code == 200:
                sent.append(self.translate_path(self.path))

        def log_error(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder.parent)) as server:
        server.handle_error = lambda *_: None  # a tab that closes in mid-download
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}"
        finally:
            server.shutdown()


class Visit(Pressing):
    """A new visitor. A request to any server but the `expected` ones is noted in `outside`."""

    def __init__(self, browser, url, size=PHONE, **options):
        self.url, self.expected, self.outside, self.errors = url, [f"{url}/"], [], []
        self.context = browser.new_context(viewport=size, **options)
        self.context.on("request", self._note_request)
        self.new_tab()

    def new_tab(self):
        """Go on in another tab, and give the one that was in use."""
        earlier, self.page = getattr(self, "page", None), self.context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        return earlier

    def open(self, place):
        self.page.goto(f"{self.url}/{place}")

    def wait_for_python(self):
        self.page.wait_for_selector("[data-python=ready], [data-python=failed], [data-python=old]")
        expect(self.page.locator("#python [role=status]")).not_to_contain_text(
            re.compile("could not start|too old")
        )

    def show_everything(self):
        """All of the lesson on one page, as from its list of episodes."""
        self.page.get_by_role("link", name="Episodes").click()
        self.page.get_by_role("button", name="Show everything").click()

    def panel(self, name):
        """The panel in the place of this name, which for a question is its id."""
        # On a long lesson, Playwright finds an XPath twice as fast as CSS.
        return self.page.locator(f'//div[@data-panel="{name}"]/div[@class="sf"]')

    def stored(self):
        """All that the browser keeps, as one text."""
        return self.page.evaluate(ALL_THAT_IS_STORED)

    def come_back_later(self):
        """Close every tab, and open a new one."""
        for page in self.context.pages:
            page.close()
        self.new_tab()

    def answer(self, name, typed=None):
        """Fill in a question and check it. Left alone, the answer is the right one."""
        task, box = bank.everything()[name].draw(), self.panel(name)
        if isinstance(task, Function):
            self.panel(f"{task.name}-code").get_by_role("textbox").fill(typed or task.code)
        else:
            fill_in(box, View(task.asked(), typed or task.key or "In my own words."))
        with self.redraw(box):
            box.locator("form[data-do=check] .sf-main").click()
        return box

    def _note_error(self, message):
        if message.type == "error" and "Traceback" in message.text:
            self.errors.append(message.text)

    def _note_request(self, request):
        if request.url.startswith("http") and not request.url.startswith(tuple(self.expected)):
            self.outside.append(request.url)


def fill_in(form, view):
    """Type, tick and choose until the form holds the view's answer."""
    for box in view.boxes:
        squares = form.locator(f'[name^="{box.field}:"]')
        control = form.locator(f'[name="{box.field}"]')
        if squares.count():
            for square in box.entry.split():
                form.locator(f'label:has([name^="{box.field}:"][value="{square}"])').click()
        elif control.first.get_attribute("type") == "hidden":
            board = control.locator("..")
            for tile in box.entry.split(";"):
                board.locator(f'.sf-tile[value="{tile.strip()}"]').click()
        elif control.first.get_attribute("type") == "radio":
            form.locator(f'[name="{box.field}"][value="{box.entry}"]').check()
        else:
            control.fill(box.entry)
