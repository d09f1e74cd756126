"""A link from the desk, done on a pupil's page, and its text marked on the desk."""

import json
import re
from dataclasses import replace
from datetime import date, timedelta
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from snapflake.classroom.classes import addresses
from snapflake.classroom.classes.backup import zipped
from snapflake.classroom.classes.dealing import set_work
from snapflake.classroom.classes.plan import Plan
from snapflake.classroom.homework import links
from snapflake.classroom.homework.choosing import offered, on_offer
from snapflake.classroom.homework.goals import every_goal
from snapflake.classroom.sheets import csv_bytes, xlsx_bytes
from snapflake.course.catalogue import episodes
from snapflake.course.standings import standings
from snapflake.exercises import Number
from snapflake.exercises.own import own_question
from snapflake.exercises.questions import Question
from tests.exercises.test_own import BAG
from tests.publish.homework.pupil import Pupil
from tests.widgets.desk.conftest import EXPLANATION, newcomer, teacher  # noqa: F401

SITE = "https://school.example/maths/"
FORM = "https://forms.example/week?usp=pp_url&entry.7=snapflake"
WRONG = "0.999"


def a_share(factor=1):
    """A question whose numbers a rebuilt site can change. It is worth one mark."""

    def make(rng):
        red = factor * rng.randint(2, 400)
        text = f"Of 997 counters, {red} are red. Find P(red)."
        return Number(text=text, answer=f"{red}/997", hints=["Count."], solution="Divide.")

    return Question("a-share", "A share", 1, (), make)


@pytest.fixture
def course(monkeypatch):
    """Puts a question in the course, as building the site afresh does."""

    def put(question):
        monkeypatch.setitem(links._course(), links.checksum(question.id), question)
        return question

    return put


@pytest.fixture
def week(teacher, course, tmp_path):  # noqa: F811
    addresses.keep_site(teacher.cabinet, SITE)
    return Week(teacher, course(a_share()), tmp_path)


class Week:
    def __init__(self, teacher, question, folder):  # noqa: F811
        self.teacher, self.question, self.folder = teacher, question, folder

    def sets(self, *questions, **plan):
        set_work(self.teacher.school_class, Plan([*questions] or [self.question], **plan))
        return self.address()

    def address(self):
        self.teacher.opens_step("out")
        return unescape(re.search(r'data-copy="([^"]*)"', self.teacher.desk.html)[1])

    def pupil(self, code="", phone=""):
        return Pupil(self.folder / (phone or code), self.address(), code)

    def text_of(self, code, typed=None):
        pupil = self.pupil(code)
        pupil.checks(1, typed)
        return pupil.hands_in()

    def pastes(self, *texts):
        self.teacher.opens_step("in")
        self.teacher.does("paste", {"pasted": "\n".join(texts)})
        return self.teacher.points()

    def mark(self, code="P01", number=1):
        return self.teacher.afresh().marks.at(code, number)


def test_the_teacher_sees_the_first_try_the_last_and_the_help(week):
    address = week.sets(title="Week <b>3</b>")
    assert address.startswith(f"{SITE}play/homework.html#V1")
    alva = week.pupil("p1")
    assert "Week <b>3</b> Due" in alva.sees("shelf")
    alva.checks(1, WRONG)
    assert "Not yet" in alva.sees()
    alva.does("sheet", "help")
    alva.checks(1, "0.998")
    alva.checks(1)
    alva.checks(1, "0.5")  # which is only play, once it is right
    assert week.pastes(alva.hands_in(), week.text_of("P02", WRONG)) == {"P01": [1], "P02": [0]}
    week.teacher.opens_step("marks")
    assert "Alva Ek 1* 1 P02 Bo Lind 0 0" in week.teacher.sees
    week.teacher.opens_step("marks/P01/1")
    assert f"First try: {WRONG} (wrong). 3 tries, with 1 hint." in week.teacher.sees
    assert week.mark().typed == week.teacher.key("P01") and week.mark("P02").story == ""
    week.teacher.opens_step("back")
    assert "at the first try All marks Q1 A share 0" in week.teacher.sees


def test_a_solution_that_was_copied_earns_nothing_but_new_numbers_do(week):
    week.sets()
    alva = week.pupil("P01")
    alva.sees_solution(1)
    alva.checks(1)
    assert "✓ Done" not in alva.sees() + alva.sees("shelf")
    assert week.pastes(alva.hands_in()) == {"P01": [0]}
    assert "Typed after the solution, and not counted" in week.mark().story

    alva.does("sheet", "another")
    alva.checks(1)
    assert "Hand in again" in alva.sees()
    assert week.pastes(alva.hands_in()) == {"P01": [1]}
    assert week.mark().task.text == alva.sheet.box.task.text
    assert week.mark().typed != week.teacher.key("P01")
    assert week.teacher.afresh().marks.doubts == []


def test_an_answer_that_was_typed_and_never_checked_counts(week):
    week.sets(week.question, offered(EXPLANATION))
    alva = week.pupil("P01")
    assert "Answer a question first" in alva.tries("sheet", "hand_in")
    alva.does("sheet", "draft", alva.hidden() | {"answer": week.teacher.key("P01")})
    alva.does("sheet", "hand_in")
    assert "You have 1 question still to do" in alva.sees()
    assert week.pastes(alva.hands_in()) == {"P01": [1, 0]}


def test_a_quiet_set_tells_the_pupil_nothing(week):
    week.sets(wants_quiet=True)
    alva = week.pupil("P01")
    alva.does("sheet", "answer", 1, WRONG)
    alva.does("sheet", "answer", 1, week.teacher.key("P01"))
    assert "Saved." in alva.sees() and not re.search("Hint|Check|Right|olution", alva.sees())
    assert week.pastes(alva.hands_in()) == {"P01": [1]}


@pytest.mark.parametrize("is_quiet", [False, True])
@pytest.mark.parametrize("is_the_desk_rebuilt", [False, True])
def test_an_answer_is_marked_only_against_what_the_pupil_saw(
    week, course, is_quiet, is_the_desk_rebuilt
):
    def answers(pupil):
        red = re.search(r"(\d+) are red", pupil.sees())[1]
        action = "fill 1" if is_quiet else "check"
        pupil.does("sheet", action, pupil.hidden() | {"answer": f"{red}/997"})
        return pupil.hands_in()

    week.sets(wants_quiet=is_quiet)
    before = answers(week.pupil("P01"))
    unsent = week.pupil("P03").hidden() | {"answer": "1/2"}
    course(a_share(factor=2))
    after = answers(week.pupil("P02"))
    assert week.pupil("P03").tries("sheet", "fill 1" if is_quiet else "check", unsent)
    assert week.teacher.key("P01").split()[0] not in week.pupil("P01").sheet.html
    if not is_the_desk_rebuilt:
        course(a_share())
    assert week.pastes(before, after) == {"P01": [1], "P02": [1 if is_the_desk_rebuilt else None]}
    week.teacher.opens_step("marks/P02/1")
    assert "P(red)" not in week.teacher.sees or is_the_desk_rebuilt
    assert week.teacher.key("P02").split()[0] not in week.teacher.desk.html


@pytest.mark.parametrize("is_quiet", [False, True])
def test_a_question_that_the_site_lacks_waits_for_the_teacher(week, is_quiet):
    week.sets(week.question, replace(week.question, id="newer"), wants_quiet=is_quiet)
    alva = week.pupil("P01")
    assert "could not be shown on the site" in alva.sees()
    alva.does("sheet", "fill 1" if is_quiet else "check", alva.hidden() | {"answer": WRONG})
    assert week.pastes(alva.hands_in()) == {"P01": [0, None]}


def test_a_teachers_own_question_travels_in_the_link_as_text(week):
    week.sets(own_question(BAG | {"title": "<img src=x>", "hint": "<script>"}))
    alva = week.pupil("P01")
    alva.does("sheet", "hint")
    assert "<img src=x>" in alva.sees() and not re.search("<img|<script", alva.sheet.html)
    total, red = map(int, re.findall(r"\d+", alva.sheet.box.task.text))
    alva.checks(1, f"{red * (red - 1)}/{total * (total - 1)}")
    assert week.pastes(alva.hands_in()) == {"P01": [1]}


def test_goals_are_read_from_the_rest_of_the_pupils_work(week):
    episode = next(each for each in episodes().values() if each.gates)
    goals = every_goal()
    week.sets(goals[f"episode:{episode.id}"], goals["skill:count-outcomes"], kind="goal")
    alva = week.pupil("P01")
    assert f'href="../{episode.link}"' in alva.sheet.html
    assert week.pastes(alva.hands_in()) == {"P01": [0, 0]}
    work = alva.host.work()
    for gate in episode.gates:
        work.add("guess", gate, typed="1")
    work.save()
    alva = week.pupil("P01")
    assert "1 of 2" in alva.sees("shelf") and "Hand in again" in alva.sees()
    assert week.pastes(alva.hands_in()) == {"P01": [1, 0]}


def test_no_two_goals_read_alike():
    titles = [each.title for each in every_goal().values()]
    assert [title for title in titles if titles.count(title) > 1] == []


def test_right_answers_in_homework_count_towards_a_skill(week):
    week.sets(offered("first-call"))
    alva = week.pupil("P01")
    alva.checks(1)
    assert standings(alva.host.work())[offered("first-call").skill].run == 1


def test_opened_links_stay_in_each_pupils_own_list(week):
    week.sets(title="Old", due=date.today() - timedelta(days=400))
    week.pupil("P01", "shared").checks(1)
    week.sets(title="New", due=date.today() + timedelta(days=1))
    phone = week.pupil(phone="shared")
    assert "New Due tomorrow Not started" in phone.sees("shelf")
    assert re.search("Old Was due .* ✓ Done Not handed in", phone.sees("shelf"))
    phone.does("shelf", "switch", {"code": "2"})
    phone.does("shelf", "reply", 1)
    assert "Homework for P02" in phone.sees("shelf") and "Old" not in phone.sees("shelf")
    later = Pupil(week.folder / "shared")
    assert "Old" in later.does("shelf", "switch", {"code": "1"})


def test_two_classes_with_the_same_codes_and_numbers_do_not_collide(week):
    week.sets(title="Week 1")
    in_9b = week.text_of("P01")
    week.teacher.makes_class("Dag Moe", "9C")
    other = set_work(week.teacher.cabinet.classes()[1], Plan([week.question], title="Week 1"))
    address = addresses.link_of(week.teacher.cabinet.classes()[1], other).address(SITE)
    dag = Pupil(week.folder / "P01", address)
    assert "Not started" in dag.sees("shelf")
    dag.checks(1, WRONG)
    assert week.pastes(in_9b, dag.hands_in()) == {"P01": [1]}
    assert "1 new hand-in went to “Week 1” in 9C" in week.teacher.sees
    assert other.record().totals == {"P01": 0}


def test_a_wrong_code_or_a_cut_link_is_refused(week):
    address = week.sets()
    assert "no homework for the code “P04”" in week.pupil(phone="new").tries(
        "shelf", "enter", {"code": "P04"}
    )
    week.pupil("P01")
    cut = Pupil(week.folder / "P01", address[:-9])
    assert "has been cut short or altered" in cut.sees("shelf") and cut.sees() == ""


def test_a_latecomer_gets_a_seat_and_nobody_elses_numbers_change(week):
    week.sets()
    before = week.text_of("P01")
    week.teacher.adds("Dag Moe")
    week.teacher.opens_step("out")
    week.teacher.does("latecomers")
    assert week.pupil("P01").hands_in() == before
    assert week.pastes(before, week.text_of("P04")) == {"P01": [1], "P04": [1]}


def test_one_press_opens_the_form_with_the_text_in_place(week):
    week.sets()
    assert "which box" in week.teacher.tries("form", {"form": "https://forms.example/week"})
    assert "https://" in week.teacher.tries("form", {"form": "javascript:alert(1)//?a=snapflake"})
    week.teacher.does("form", {"form": FORM})
    alva = week.pupil("P01")
    alva.checks(1)
    assert "forms.example" in alva.sees()
    text = alva.hands_in()
    opened = unescape(re.search(r'href="([^"]*)"[^>]* data-pressed', alva.sheet.html)[1])
    assert parse_qs(urlsplit(opened).query) == {"usp": ["pp_url"], "entry.7": [text]}
    assert "data-pressed" not in week.pupil("P01").sheet.html  # or Back would go on again


DELIVERIES = {
    "form.csv": lambda a, b: csv_bytes([["Name", "Hand-in"], ["Alva Ek", a], ["Bo Lind", b]]),
    "form.xlsx": lambda a, b: xlsx_bytes({"Form": [["Time", "Text"], ["9:00", a], ["9:05", b]]}),
    "moodle.zip": lambda a, b: zipped(
        {"Alva Ek_1/onlinetext.html": f"<p>{a[:70]}<br>{a[70:]}</p>", "Bo Lind_2/b.txt": b}.items()
    ),
    "mail.txt": lambda a, b: "\r\n> ".join(re.findall(".{1,31}", f"Hi! {a} Thanks, {b}")).encode(),
    "both.docx": lambda a, b: zipped(
        [("word/document.xml", f'<w:p><w:t>{a[:9]}</w:t><w:t xml:space="preserve">{a[9:]} {b}')]
    ),
    "wide.txt": lambda a, b: f"{a.lower()}\n\n{' '.join(b)}".encode("utf-16"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", DELIVERIES)
def test_texts_are_found_in_whatever_is_dropped_on_the_class(week, name):
    week.sets()
    content = DELIVERIES[name](week.text_of("P01"), week.text_of("P02", WRONG))
    for _ in range(2):
        week.teacher.opens("")
        assert week.teacher.drops({name: content}) == ""
        assert week.teacher.points() == {"P01": [1], "P02": [0]}
        assert week.teacher.desk.inner.problems == () and "2 of 3 in" in week.teacher.sees


def test_a_cut_text_is_named_and_not_marked(week):
    week.sets()
    cut = week.text_of("P01")[:-6]
    assert week.pastes(cut, week.text_of("P02")) == {"P02": [1]}
    assert "P01’s hand-in: it has been cut short" in week.teacher.sees
    week.teacher.opens("")
    assert "P01’s hand-in" in week.teacher.tries("paste", {"pasted": cut})


def test_a_row_with_something_else_in_it_is_named(week):
    week.sets()
    rows = [["Name", "Hand-in"], ["Bo Lind", "I did it"], ["Alva Ek", week.text_of("P01")]]
    week.teacher.opens("")
    week.teacher.drops({"form.csv": csv_bytes(rows)})
    [problem] = week.teacher.desk.inner.problems
    assert "line 2: (Bo Lind) other rows hold a hand-in" in problem
    assert week.teacher.points() == {"P01": [1]}


def test_a_classmates_code_is_asked_about(week):
    week.sets()
    table = csv_bytes([["Name", "Hand-in"], ["Bo Lind", week.text_of("P01")]])
    week.teacher.opens_step("in")
    week.teacher.drops({"form.csv": table})
    [doubt] = week.teacher.afresh().marks.doubts
    week.teacher.does("settle", doubt.id, "P02")
    assert week.teacher.points() == {"P02": [1]}  # on the numbers that Bo saw


def test_the_file_is_marked_as_the_text_is_and_holds_nothing_else(week):
    week.sets(title="Old")
    week.pupil("P01").checks(1, "0.12345")
    week.sets(title="New")
    alva = week.pupil("P01")
    alva.checks(1, WRONG)
    alva.checks(1)
    text = alva.hands_in()
    alva.does("sheet", "download_answers")
    [file] = [each for each in alva.sent if "file" in each]
    assert "0.12345" not in file["text"] and json.loads(file["text"])["code"] == "P01"
    week.teacher.opens("")
    week.teacher.drops({file["file"]: file["text"].encode()})
    assert week.teacher.points() == {"P01": [1]} and WRONG in week.mark().story
    assert week.pastes(text) == {"P01": [1]} and week.teacher.afresh().marks.notes == []


def test_marks_are_copied_with_a_line_for_every_pupil(week):
    week.sets()
    week.pastes(week.text_of("P01", WRONG), week.text_of("P03"))
    week.teacher.opens_step("back")
    assert 'data-copy="0\n\n1\n"' in week.teacher.desk.html


def test_a_deleted_pupil_leaves_the_link_and_cannot_come_back(week):
    week.sets()
    texts = week.text_of("P01"), week.text_of("P02")
    week.pastes(*texts)
    week.teacher.deletes("P01")
    assert week.pupil(phone="new").tries("shelf", "enter", {"code": "P01"})
    assert week.pastes(*texts) == {"P02": [1]}


def test_goals_are_picked_apart_from_questions(teacher):  # noqa: F811
    teacher.opens("set")
    teacher.does("pick", "first-call")
    teacher.sets("skill:count-outcomes", kind="goal")
    assert teacher.entry.about.title == "Goals: lesson 1" and "Where is yours?" in teacher.sees
    teacher.opens("set")
    assert [each.id for each in teacher.desk.inner.plan.picked] == ["first-call"]


@pytest.mark.slow
@pytest.mark.slow
def test_thirty_questions_fit_in_a_link_and_ten_answers_in_a_comment(week):
    week.teacher.adds("\n".join(f"Pupil {a}{b}" for a in "ABC" for b in "abcdefghij"))
    numbers = [each for each in on_offer() if isinstance(each.draw(), Number) and not each.is_fixed]
    week.sets(*numbers[:30], title="Homework: lessons 1, 2, 3 and 4")
    google = f"https://docs.google.com/forms/d/e/{'1FAIpQLSd3xW9kq7VbT2mZr8YhN5cJ0uEoG4aLs6PiKwXyD1nMfHtBvCzA'}"
    week.teacher.does("form", {"form": f"{google}/viewform?usp=pp_url&entry.1234567890=snapflake"})
    assert len(week.address()) <= 2_000
    week.sets(*numbers[:10])
    alva = week.pupil("P01")
    for number in range(1, 11):
        alva.checks(number, f"{number}/{97 - 3 * number}")
        alva.does("sheet", "hint")
        alva.checks(number)
    assert len(alva.hands_in()) <= 600
