"""A teacher at desk.html, whose folder is a real one on the disk.

A headless browser has no window in which to pick a folder. So the folder is dropped on the page,
which gives a real handle, and `showDirectoryPicker` is made to give that. Nor can it ask for leave
to write, which it gives only when it is started with MAY_WRITE.
"""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.site import Visit
from tests.browser.stage import LAPTOP
from tools.chromium import FLAGS, find_chromium

MAY_WRITE = "--enable-experimental-web-platform-features"
CATCH_THE_FOLDER = """() => {
  window.showDirectoryPicker = null;
  const only = { capture: true, signal: (window.catching = new AbortController()).signal };
  addEventListener("dragover", event => (event.preventDefault(), event.stopPropagation()), only);
  addEventListener("drop", event => {
    event.preventDefault(), event.stopPropagation(), catching.abort();
    const handle = event.dataTransfer.items[0].getAsFileSystemHandle();
    window.showDirectoryPicker = () => handle;
  }, only);
}"""
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@contextmanager
def teachers_browser(browser, *flags):
    """Another browser beside this one, which may write to a folder."""
    arguments = [*FLAGS, MAY_WRITE, *flags]
    own = browser.browser_type.launch(executable_path=find_chromium(), args=arguments)
    try:
        yield own
    finally:
        own.close()


class DeskMoves:
    """What a teacher does on either desk. It needs a `page`, and the methods of `Pressing`."""

    @property
    def root(self):
        return self.page.locator("[data-panel=desk] > .sf")

    @property
    def main(self):
        return self.page.locator("main")

    def follow(self, name):
        with self.redraw(self.root):
            self.root.get_by_role("link", name=name).first.click()

    def press(self, name):
        with self.redraw(self.root):
            self.root.get_by_role("button", name=name).first.click()

    def key(self, key):
        with self.redraw(self.root):
            self.page.keyboard.press(key)

    def drop(self, name, content):
        with self.redraw(self.root):
            self.page.evaluate(DROP, [name, list(content)])

    def shows(self, words):
        expect(self.main).to_contain_text(words)

    def downloads(self, name):
        self.wait_a_moment(self.root)
        with self.page.expect_download() as download:
            self.root.get_by_role("link", name=name).click()
        return download.value.path().read_bytes()

    def prints(self, name):
        """The words on the page that a link opens."""
        self.wait_a_moment(self.root)
        with self.page.expect_popup() as popup:
            self.root.get_by_role("link", name=name).first.click()
        with popup.value as page:
            page.locator("main h1").first.wait_for()
            return page.locator("main").inner_text()


class TeacherOnSite(DeskMoves, Visit):
    """Give it a `teachers_browser`."""

    def __init__(self, browser, url):
        super().__init__(browser, url, LAPTOP)

    def will_pick(self, folder):
        self.page.evaluate(CATCH_THE_FOLDER)
        session = self.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": 9, "y": 9, "data": data})
        self.page.wait_for_function("() => Boolean(window.showDirectoryPicker)")

    def picks(self, folder):
        """Press the button, and choose this folder."""
        self.page.wait_for_selector("[data-open-folder]:enabled")
        self.will_pick(folder)
        self.page.locator("[data-open-folder]").click()

    def opens_desk(self, folder, place=""):
        folder.mkdir(exist_ok=True)
        self.open(f"desk.html#{place}".rstrip("#"))
        self.picks(folder)
        self.page.wait_for_selector(".desk")

    def makes_class(self, name, names):
        self.follow("New class")
        self.page.locator("textarea[name=names]").fill(names)
        with self.redraw(self.root):
            self.page.locator("form[data-do=read] .sf-main").click()
        self.page.locator("input[name=name]").fill(name)
        with self.redraw(self.root):
            self.page.locator("form[data-do=keep] .sf-main").click()

    def writes_question(self, title="Red counters"):
        """The form's first example: a bag of red and blue counters, and P(red)."""
        self.follow("My questions and lessons")
        self.follow("Write a question")
        self.press("A bag of counters")
        self.page.get_by_label("Title").fill(title)
        self.page.get_by_role("button", name="Keep the question").click()
        self.page.wait_for_selector("#screen-own_material")
