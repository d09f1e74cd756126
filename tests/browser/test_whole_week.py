"""A whole week: desk.html, three phones, and a stand-in for the school's form. No name is real."""

import re
import threading
from contextlib import contextmanager
from fractions import Fraction
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from snapflake.classroom.homework.choosing import offered
from snapflake.classroom.sheets import csv_bytes
from tests.browser.axe import faults
from tests.browser.conftest import QUICK_WASM
from tests.browser.desk_folder import TeacherOnSite, teachers_browser
from tests.widgets.desk.conftest import EXPLANATION

CLIPBOARD = ["clipboard-read", "clipboard-write"]
FORM_PAGE = """<!doctype html><meta charset="utf-8"><form method="post">
<label>Name <input name="name"></label><textarea name="text">{}</textarea><button>Send</button>"""


@contextmanager
def a_form(rows):
    """Its address. It fills its box from ?entry.7=, and adds to `rows` whatever is sent."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            [text] = parse_qs(urlsplit(self.path).query).get("entry.7", [""])
            self.reply(FORM_PAGE.format(escape(text)))

        def do_POST(self):
            sent = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
            rows.append([*sent["name"], *sent["text"]])
            self.reply("<h1>Sent</h1>")

        def reply(self, page):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/form"
        finally:
            server.shutdown()


class Phone:
    def __init__(self, visit, link, form):
        self.visit, self.page = visit, visit.page
        self.shelf, self.sheet = visit.panel("shelf"), visit.panel("sheet")
        visit.expected.append(form)
        self.page.goto(link)

    def enters(self, code):
        self.shelf.get_by_label("Your code").fill(code)
        self.page.keyboard.press("Enter")
        expect(self.sheet).to_contain_text("Red counters")

    def share_of_red(self):
        """Worked out from the words on the screen."""
        words = self.sheet.locator(".sf-work-text").first.inner_text()
        red, blue = map(int, re.findall(r"\d+", words)[:2])
        return str(Fraction(red, red + blue))

    def answers(self, typed, reply):
        self.sheet.get_by_role("textbox").first.fill(typed)
        with self.visit.redraw(self.sheet):
            self.sheet.locator("form[data-do=check] .sf-main").click()
        expect(self.sheet).to_contain_text(reply)

    def presses(self, name):
        with self.visit.redraw(self.sheet):
            self.sheet.get_by_role("button", name=name).first.click()

    def hands_in(self, name, *more):
        self.visit.wait_a_moment(self.sheet)
        self.sheet.get_by_role("button", name="Hand in").dblclick()
        for each in more:
            self.visit.wait_a_moment(self.sheet)
            self.sheet.get_by_role("button", name=each).click()
        self.page.get_by_label("Name", exact=True).fill(name)
        self.page.get_by_role("button", name="Send").click()
        expect(self.page.locator("h1")).to_have_text("Sent")


def set_the_work(desk, form):
    desk.makes_class("9B", "Alva Ek\nBo Lind\nCleo Nord")
    desk.writes_question(title="Red counters")
    desk.follow("9B")
    desk.follow("Set work")
    desk.press("My questions")
    desk.press("Add Red counters")
    with desk.redraw(desk.root):
        desk.page.get_by_label("Lesson").first.select_option(str(offered(EXPLANATION).lesson))
    desk.press(f"Add {offered(EXPLANATION).title}")
    desk.page.get_by_label("Title").fill("Week 1")
    desk.press("Set it for 3 pupils")
    desk.page.get_by_text("Collect the hand-ins with a form").click()
    desk.page.get_by_label("prefilled link").fill(f"{form}?entry.7=snapflake")
    desk.press("Keep the form")
    desk.press("QR code")
    expect(desk.main.locator(".qr svg")).to_be_visible()
    assert faults(desk.page) == []
    return copied(desk, "Copy the link")


def copied(desk, button):
    desk.wait_a_moment(desk.root)
    desk.main.get_by_role("button", name=button).click()
    desk.shows("✓ Copied")
    return desk.page.evaluate("navigator.clipboard.readText()")


def test_a_week_from_setting_to_marks(browser, visitor, url, tmp_path):
    rows = [["Name", "Your hand-in"]]
    with teachers_browser(browser, QUICK_WASM) as own, a_form(rows) as form:
        desk = TeacherOnSite(own, url)
        desk.context.grant_permissions(CLIPBOARD)
        desk.opens_desk(tmp_path / "desk")
        link = set_the_work(desk, form)
        alva, bo = (Phone(visitor(url, has_touch=True), link, form) for _ in range(2))

        expect(alva.shelf).to_contain_text("Week 1")
        alva.enters("p1")
        alva.answers("0.999", "Not yet")
        alva.answers(alva.share_of_red(), "Right")
        alva.presses("Next question")
        alva.answers("The cards have no memory.", "Saved")
        assert faults(alva.page) == []
        alva.hands_in("Alva Ek")

        bo.enters("2")
        bo.answers("0.999", "Not yet")
        bo.hands_in("Bo Lind", "Hand in anyway")
        bo.page.goto(link)
        expect(bo.sheet).to_contain_text("One more step")
        bo.answers(bo.share_of_red(), "Right")
        bo.hands_in("Bo Lind", "Hand in anyway")

        bo.visit.come_back_later()  # Cleo borrows his phone
        cleo = Phone(bo.visit, link, form)
        cleo.page.get_by_role("button", name="Somebody else").click()
        cleo.page.get_by_label("Your pupil code").fill("3")
        cleo.page.keyboard.press("Enter")
        expect(cleo.shelf).to_contain_text("Homework for P03")
        cleo.presses("Show solution")
        cleo.presses("Show the solution")
        cleo.answers(cleo.share_of_red(), "Right")
        cleo.presses("Next question")
        cleo.answers("It is due.", "Saved")
        cleo.hands_in("Cleo Nord")

        desk.follow("9B")
        desk.drop("responses.csv", csv_bytes(rows))
        desk.shows("Everybody is in")
        desk.follow("Review 2 answers")
        for _ in range(2):
            desk.key("1" if "no memory." in desk.main.locator(".given").inner_text() else "0")
        desk.follow("All marks")
        desk.follow("1*")
        expect(desk.main.get_by_text("First try: 0.999 (wrong)")).to_be_in_viewport()
        desk.follow("Hand back")
        # Alva has every mark. Bo mended his first. Cleo copied one solution, and is wrong after.
        assert copied(desk, "Copy the marks") == f"{1 + offered(EXPLANATION).draw().worth}\n1\n0\n"
        assert (desk.outside, desk.errors) == ([], [])
