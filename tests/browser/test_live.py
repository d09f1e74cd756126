"""A live lesson in a real browser: the teacher's page, the projector and three phones."""

import pytest
from playwright.sync_api import expect

from snapflake.publish.live.rehearsal import form_with
from tests.browser.axe import faults
from tests.browser.stage import LAPTOP, PHONE
from tests.publish.live.clients import Program, first, plan_of


class Classroom:
    def __init__(self, browser, desk):
        self.browser, self.desk, self.errors, self.contexts = browser, desk, [], []
        self.program = Program(desk, 1, "--port", "0")
        self.teacher = self.device(LAPTOP, self.program.teacher)
        with self.teacher.expect_popup() as opened:
            self.teacher.get_by_role("link", name="Open the projector").click()
        self.wall = opened.value

    def device(self, size, address):
        context = self.browser.new_context(viewport=size)
        context.on("weberror", lambda error: self.errors.append(error.error))
        context.set_default_timeout(60_000)
        self.contexts.append(context)
        page = context.new_page()
        page.goto(address)
        return page

    def phone(self, code):
        page = self.device(PHONE, self.program.pupils)
        page.get_by_label("Your own code").fill(code)
        page.get_by_role("button", name="Join" if code else "as a guest", exact=bool(code)).click()
        return page

    def choose(self, stop):
        press(self.teacher, f'[data-do=choose][value="{stop.name}"]')
        self.teacher.get_by_role("heading", name=f"Step {stop.number} ").wait_for()

    def close(self):
        for context in self.contexts:
            context.close()
        self.program.kill()


@pytest.fixture
def classroom(browser, tmp_path):
    room = Classroom(browser, tmp_path)
    yield room
    room.close()


def press(page, selector):
    """Once it would no longer be taken for the second half of a double click."""
    page.locator(".sf:not([data-guarded], [data-waiting])").locator(selector).first.click()


def says(place, words):
    expect(place.locator("css=*").first).to_contain_text(words, timeout=60_000)


def panel(phone, stop):
    return phone.locator(f'[data-panel="{stop.name}"]')


def fill(phone, stop, fields):
    for name, text in fields.items():
        panel(phone, stop).locator(f"[name={name}]").fill(text)


def test_a_lesson_from_joining_through_a_kill_to_its_end(classroom):
    plan, teacher, wall = plan_of(1), classroom.teacher, classroom.wall
    guess = first(plan, "prediction", lambda about: not about.options)
    question = first(plan, "question", lambda task: task.asked().kind == "probability")
    one, guest = classroom.phone("p01"), classroom.phone("")
    says(wall, "2 joined so far")

    # The class is brought to a prediction, and held there.
    classroom.choose(guess)
    press(teacher, "[data-do=hold]")
    press(teacher, "[data-do=bring]")
    press(teacher, "[data-do^=reveal][value='0']")
    for phone, number in ((one, "12"), (guest, "30")):
        fill(phone, guess, {"answer": number})
        phone.keyboard.press("Enter")
        says(phone, "holding the class here")
    says(wall, "2 of 2 have answered")
    assert guess.about.reveal not in wall.content() + one.content()
    press(wall, "[data-do^=reveal]")
    wall.get_by_role("img", name="2 guesses").wait_for()
    press(teacher, "[data-do^=reveal][value='2']")
    says(wall, guess.about.reveal)
    says(one, guess.about.reveal)
    assert "P01" not in wall.content()
    assert faults(wall) + faults(teacher) + faults(one) == []
    assert one.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    # Half-typed text outlasts a reload, and an answer given while the server is dead arrives.
    press(teacher, "[data-do=free]")
    classroom.choose(question)
    press(teacher, "[data-do=bring]")
    with one.expect_websocket() as opened:
        one.reload()
    fill(one, question, {"answer": "0.98"})
    opened.value.wait_for_event("framereceived", lambda frame: '"done": true' in frame)
    one.reload()
    expect(panel(one, question).get_by_role("textbox")).to_have_value("0.98")
    fill(guest, question, form_with(question.about, question.about.key))
    classroom.program.kill()
    expect(guest.get_by_text("Looking for your teacher")).to_be_visible()
    guest.keyboard.press("Enter")
    classroom.program = Program(classroom.desk, 1)
    says(panel(guest, question), "Right!")
    says(panel(guest, guess), "You predicted: 30")

    # A second device gets a code with the teacher's yes, and the work with it.
    second = classroom.phone("P01")
    says(second, "Ask your teacher")
    press(teacher, "[data-do=allow]")
    says(panel(second, guess), "You predicted: 12")
    says(one, "no longer in the class")

    press(teacher, "[data-do=end]")
    press(teacher, "[data-do=reply][value='0']")
    for page in (teacher, wall, guest):
        says(page, "The lesson has ended")
    assert classroom.program.process.wait(timeout=30) == 0
    assert classroom.errors == []
