"""A live lesson in a real browser: the teacher's page, the projector and three phones."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.homework.register import Member
from snapflake.publish.live.seal import BLOCK
from snapflake.work.copies import Copy
from tests.browser.axe import faults
from tests.browser.stage import LAPTOP, PHONE
from tests.publish.live.clients import Program, first, plan_of
from tests.publish.live.lessons import probability, right
from tests.publish.live.wiretap import Wiretap

OUTBOX_V1 = Path(__file__).parents[1] / "publish" / "live" / "samples" / "outbox-v1.json"
KEY, SEAL = 32, 16  # bytes


class Classroom:
    """The phones reach the laptop through a proxy that records all that passes."""

    def __init__(self, browser, desk):
        self.browser, self.desk, self.errors, self.contexts = browser, desk, [], []
        members = [Member(f"Made-up Pupil {number}", f"ZEBRA{number}") for number in (5, 6)]
        self.school_class = Cabinet(desk).new_class("9B", members)
        self.start("--port", "0")
        self.wifi = Wiretap(self.program.home)
        self.teacher = self.device(LAPTOP, self.program.teacher)
        with self.teacher.expect_popup() as opened:
            self.teacher.get_by_role("link", name="Open the projector").click()
        self.wall = opened.value

    def start(self, *flags):
        self.program = Program(self.desk, 1, "--class", "9B", *flags)

    def device(self, size, address):
        context = self.browser.new_context(viewport=size)
        context.on("weberror", lambda error: self.errors.append(error.error))
        context.set_default_timeout(60_000)
        self.contexts.append(context)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        return page

    def phone(self, code):
        return join(self.device(PHONE, f"{self.wifi.home}/#{self.program.join_code}"), code)

    def marks(self):
        [entry] = self.school_class.entries()
        return {c: [a.points for a in s.answers] for c, s in entry.record().sheets.items()}

    def choose(self, stop):
        press(self.teacher, f'[data-do=choose][value="{stop.name}"]')
        self.teacher.get_by_role("heading", name=f"Step {stop.number} ").wait_for()

    def close(self):
        for context in self.contexts:
            context.close()
        self.program.kill()
        self.wifi.close()


@pytest.fixture
def classroom(browser, tmp_path):
    room = Classroom(browser, tmp_path)
    yield room
    room.close()


def press(page, selector):
    """Once it would no longer be taken for the second half of a double click."""
    page.locator(".sf:not([data-guarded], [data-waiting])").locator(selector).first.click()


def join(page, code):
    page.get_by_label("Your own code").fill(code)
    press(page, "button.sf-main" if code else "[name=guest]")
    return page


def says(place, words):
    expect(place.locator("css=*").first).to_contain_text(words, timeout=60_000)


def panel(phone, stop):
    return phone.locator(f'[data-panel="{stop.name}"]')


def fill(phone, stop, fields):
    for name, text in fields.items():
        panel(phone, stop).locator(f"[name={name}]").fill(text)


def test_a_lesson_from_joining_through_a_kill_to_the_next_day(classroom):
    plan, teacher, wall = plan_of(1), classroom.teacher, classroom.wall
    guess = first(plan, "prediction", lambda about: not about.options)
    question, cards = probability(plan), first(plan, "cards")
    one, guest = classroom.phone("zebra5"), classroom.phone("")
    says(wall, "2 joined so far")

    # The class is brought to a prediction, and held there.
    classroom.choose(guess)
    press(teacher, "[data-do=hold]")
    press(teacher, "[data-do=bring]")
    press(teacher, "[data-do^=reveal][value='0']")
    fill(one, guess, {"answer": "17"})
    one.reload()  # before the typing has paused
    expect(panel(one, guess).get_by_role("textbox")).to_have_value("17", timeout=60_000)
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
    assert "ZEBRA" not in wall.content()
    assert faults(wall) + faults(teacher) + faults(one) == []
    assert one.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    # A half-typed tally outlasts a reload.
    press(teacher, "[data-do=free]")
    classroom.choose(cards)
    press(teacher, "[data-do=bring]")
    fill(one, cards, {"call_only": "4"})
    one.reload()
    expect(panel(one, cards).locator("[name=call_only]")).to_have_value("4", timeout=60_000)

    # An answer given while the laptop is dead outlasts a reload, and a hold at an earlier step.
    classroom.choose(plan.stops[plan.gates[0]])
    fill(one, question, right(question))
    classroom.wifi.is_up = False
    classroom.program.kill()
    expect(one.get_by_text("Looking for your teacher")).to_be_visible()
    one.keyboard.press("Enter")
    says(one.locator(".unsent"), "Not sent: 1 answer from ZEBRA5")
    says(one.locator(".unsent ul"), f"Step {question.number}: {question.about.key}")
    one.goto("about:blank")
    classroom.start()
    classroom.choose(plan.stops[plan.gates[0]])
    press(teacher, "[data-do=hold]")
    says(teacher, "Held at step")
    classroom.wifi.is_up = True
    one.goto(classroom.wifi.home)
    says(teacher.locator(".steps li").nth(question.number - 1), "1 answered")
    press(teacher, "[data-do=free]")
    says(panel(one, question), "Right!")
    expect(one.locator(".unsent")).to_be_hidden()
    says(panel(guest, guess), "You predicted: 30")

    # After stopping for today, one tap takes a pupil back to their place.
    press(teacher, "[data-do=stop]")
    press(teacher, "[data-do=reply][value='0']")
    says(one, "come back as ZEBRA5")
    assert classroom.program.process.wait(timeout=30) == 0
    classroom.program.kill()
    classroom.start()
    one.reload()
    says(one, f"Carry on as ZEBRA5, step {question.number + 1}")
    assert "You predicted" not in one.content()
    press(one, "[data-do=carry_on]")
    following = list(plan.stops.values())[question.number]
    expect(panel(one, following)).to_be_in_viewport(timeout=60_000)
    assert classroom.errors == []


def test_with_no_connection_a_clock_earns_nothing_and_no_answer_vanishes(classroom):
    teacher, question = classroom.teacher, probability(plan_of(1))
    classroom.choose(question)
    press(teacher, "[data-do=bring]")
    guess = first(plan_of(1), "prediction", lambda about: not about.options)
    honest, copier = classroom.phone("ZEBRA5"), classroom.phone("ZEBRA6")
    for phone in (honest, copier):
        fill(phone, question, right(question))

    # One answers before the reveal. The other answers after it, with the clock put back.
    classroom.wifi.cut()
    expect(honest.get_by_text("Looking for your teacher")).to_be_visible()
    honest.keyboard.press("Enter")
    press(teacher, "[data-do^=reveal][value='2']")
    says(teacher, "This has been revealed")
    copier.evaluate("() => { window.clock = Date.now; Date.now = () => clock() - 600_000; }")
    copier.keyboard.press("Enter")
    copier.evaluate("() => { Date.now = clock; }")
    classroom.wifi.is_up = True
    for phone in (honest, copier):
        says(panel(phone, question), "Right!")

    # The lesson is ended while an answer waits, and another is started at the same address.
    fill(copier, guess, {"answer": "<b>12"})
    classroom.wifi.cut()
    expect(copier.get_by_text("Looking for your teacher")).to_be_visible()
    copier.keyboard.press("Enter")
    press(teacher, "[data-do=end]")
    says(teacher, "waiting on 2 phones with no connection")
    press(teacher, "[data-do=reply][value='0']")
    assert classroom.program.process.wait(timeout=30) == 0
    assert classroom.marks() == {"ZEBRA5": [1], "ZEBRA6": [None]}
    classroom.program.kill()
    classroom.start("--port", str(classroom.wifi.laptop[1]))
    classroom.wifi.is_up = True
    copier.reload()
    copier.get_by_text("Not sent: 1 answer from ZEBRA6").click()
    with copier.expect_download() as download:
        copier.get_by_role("button", name="Download the list").click()
    line = f"{plan_of(1).title} · Step {guess.number}: <b>12"
    assert download.value.path().read_text(encoding="utf-8") == f"{line}\n"
    says(copier.locator(".unsent ul"), line)
    assert faults(copier) == []

    # The next pupil on that phone is not shown it.
    copier.get_by_label("Join code").fill(classroom.program.join_code)
    says(join(copier, "ZEBRA5"), "You are ZEBRA5")
    expect(copier.locator(".unsent")).to_be_hidden()
    assert classroom.errors == []


def test_a_phone_that_is_too_old_says_so(classroom):
    phone = classroom.device(PHONE, classroom.wifi.home)
    expect(phone.get_by_label("Join code")).to_be_visible()
    expect(phone.get_by_text("too old")).to_have_count(0)
    too_new = {"body": "syntax that is ?! too new", "content_type": "text/javascript"}
    phone.route("**/seal.js", lambda route: route.fulfill(**too_new))
    phone.reload()
    expect(phone.get_by_text("This browser is too old")).to_be_in_viewport()


def test_a_code_changes_hands_and_a_listener_learns_nothing(classroom):
    teacher, question = classroom.teacher, probability(plan_of(1))
    classroom.choose(question)
    press(teacher, "[data-do=bring]")

    def answer(phone, fields, reply):
        expect(panel(phone, question)).to_be_in_viewport(timeout=60_000)  # though they came late
        fill(phone, question, fields)
        phone.keyboard.press("Enter")
        says(panel(phone, question), reply)

    early = classroom.phone("ZEBRA5")
    answer(early, {"answer": "0.98765"}, "Not yet")
    owner = classroom.phone("zebra 5")
    says(owner, "Ask your teacher")
    assert faults(owner) + faults(teacher) == []
    press(teacher, "[data-do=allow]")
    says(early, "no longer has the code")
    answer(owner, right(question), "Right!")
    assert "0.98765" not in owner.content() + early.content()
    join(early, "ZEBRA6")
    says(teacher, "That device is now Made-up Pupil 6")
    press(teacher, "[data-do^=give] button")
    expect(panel(early, question).get_by_role("textbox")).to_have_value("0.98765", timeout=60_000)

    owner.get_by_role("button", name="You are ZEBRA5").click()
    assert faults(owner) == []
    with owner.expect_download() as download:
        press(owner.locator("#door"), "[data-do=download]")
    copy = Copy.from_file(download.value.path().read_bytes(), "it")
    assert (copy.code, copy.record.attempt(question.name).tries) == ("ZEBRA5", 1)

    # What a phone stored in the first version of its outbox is still sent.
    sitting, made = copy.leaves[0].sitting, owner.evaluate("Date.now()")
    left = json.loads(OUTBOX_V1.read_text(encoding="utf-8")) | {"sitting": sitting, "made": made}
    owner.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"snapflake-live/outbox/1/{left['id']}", json.dumps(left)],
    )
    owner.reload()
    says(owner, "You predicted: 21")

    press(teacher, "[data-do=end]")
    press(teacher, "[data-do=reply][value='0']")
    for page in (teacher, classroom.wall, owner):
        says(page, "The lesson has ended")
    expect(owner.get_by_role("button", name="Download my work")).to_be_visible()
    assert classroom.program.process.wait(timeout=30) == 0
    assert classroom.marks() == {"ZEBRA5": [1], "ZEBRA6": [0]}

    secret = "localStorage.getItem('snapflake-live/secret/1')"
    private = [
        "ZEBRA",
        "0.98765",
        question.about.text[:20],
        "Made-up",
        sitting,
        owner.evaluate(secret),
    ]
    heard = classroom.wifi.heard()
    assert b"Snapflake live" in heard  # the page itself is open to all
    for words in (*private, classroom.program.join_code, "cookie:"):
        assert words.lower().encode() not in heard.lower()
    assert {len(frame) % BLOCK for frame in classroom.wifi.frames() if len(frame) > KEY} == {SEAL}
    assert classroom.errors == []
