"""The kit, the reports and the hand-back sheets, as Chromium prints them."""

import re
from pathlib import Path

from snapflake.classroom.homework.assignment import Assignment, Pupil, Topic
from snapflake.classroom.homework.marks import mark_all
from snapflake.classroom.homework.pages import class_report, full_report, hand_back
from snapflake.classroom.kit.pages import write_kit
from snapflake.cli import main
from snapflake.exercises import Number
from tests.browser.axe import faults
from tests.classroom.homework.conftest import PLATFORMS

TALLIES = Path(__file__).parents[1] / "classroom" / "tallies" / "samples" / "straight-deals.csv"
PRINTED_WIDTH = 703  # 186 mm in CSS pixels: A4 inside its margins


def page_counts(page):
    pdfs = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]


def test_every_sheet_is_one_page_on_a4_and_letter(browser, tmp_path):
    page = browser.new_page(viewport={"width": PRINTED_WIDTH, "height": 900})
    paths = [path for path in write_kit(tmp_path) if path.suffix == ".html"]
    assert len(paths) == 11
    for path in paths:
        page.goto(path.as_uri())
        if not path.stem.endswith("-sv"):
            assert faults(page) == [], path.name
        assert page_counts(page) == [6 if path.name.startswith("deck") else 1] * 2, path.name
        page.emulate_media(media="print")
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= PRINTED_WIDTH, f"{path.name} would be shrunk or cut off"
        page.emulate_media(media="null")
    page.close()


def test_a_class_report_is_one_page_however_long_its_words_and_lists(browser):
    words = "Wide words of a very long text " * 40
    slip = [("1/2", words, words)]
    short = Number(text=words[:260], answer="1/3", solution=words[:185], mistakes=slip)
    topics = tuple(Topic(f"q{n}", words, "P1 P2 P3 P4 P5") for n in range(32))
    pupils = [Pupil(f"P{n}", f"{'W' * 40} {n}") for n in range(22)]
    assignment = Assignment("1", words, 1, topics, dict.fromkeys(pupils, (short,) * 32))
    page = browser.new_page()
    for hard in (0, 2, 32):
        answers = dict.fromkeys(pupils[:8], ["1/2"] * hard + ["1/3"] * (32 - hard))
        marks = mark_all(assignment, answers | dict.fromkeys(pupils[8:11], ["1/2"] * 32))
        page.set_content(class_report(marks))
        assert page_counts(page) == [1, 1], hard
    page.close()


def test_each_hand_back_sheet_starts_a_page_and_fits_a_phone(browser):
    assignment = Assignment.open(PLATFORMS / "assignment.json")
    marks = mark_all(assignment, {pupil: ["1/2", "x" * 300, "A"] for pupil in assignment.tasks})
    page = browser.new_page(viewport={"width": 360, "height": 700})
    for html, pages in ((hand_back(marks), 3), (full_report(marks), 1)):
        page.set_content(html)
        assert (faults(page), page_counts(page)) == ([], [pages] * 2)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.close()


def test_the_report_prints_and_is_accessible(browser, tmp_path):
    report = tmp_path / "report.html"
    assert main(["pool", str(TALLIES), "--report", str(report)]) == 0
    page = browser.new_page()
    page.goto(report.as_uri())
    assert faults(page) == []
    assert page_counts(page) == [2, 2]
    page.close()
