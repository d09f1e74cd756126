"""The lessons themselves, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from snapflake.publish.editions.course import Course
from snapflake.widgets import After, ReflexTable, TallyBoard
from tests.lessons.reading import ROOT

LESSON = "02-snap-frequencies.ipynb"


def test_a_stored_lesson_can_be_read_with_its_solutions_folded(lab):
    lab.open_file(ROOT / "notebooks" / LESSON, run=False)
    expect(lab.page.get_by_text("One of the six cards lies face up")).to_be_visible()
    expect(lab.page.get_by_text("model not found")).to_have_count(0)
    expect(lab.page.get_by_alt_text("The figure to fill in").first).to_be_visible()
    solution = lab.page.locator("details", has_text="Any of the other 5 could")
    expect(solution.get_by_text("Any of the other 5 could")).to_be_hidden()
    solution.get_by_text("Solution").click()
    expect(solution.get_by_text("Any of the other 5 could")).to_be_visible()


def test_a_pupil_runs_all_starts_at_the_top_and_opens_what_waits(lab):
    (lab.folder / LESSON).write_bytes(Course(ROOT).files("pupil")[LESSON])
    lab.visit(LESSON)
    lab.run_all()
    expect(lab.page.locator(".sf").last).to_be_attached()
    expect(lab.page.get_by_text("The lesson is ready")).to_be_in_viewport()
    expect(lab.page.get_by_text("from snapflake.widgets import Start")).to_be_hidden()
    expect(lab.page.locator(".sf", has_text="29/221")).to_have_count(0)

    stepper, guess = lab.widget("Irish Snap stepper"), lab.widget("commoner snap")
    expect(stepper).to_contain_text("when you have made your prediction")
    guess.get_by_label("Pairing").check()
    lab.click(guess, "Lock it in")
    with lab.redraw(stepper):
        stepper.get_by_role("button", name="Step").click()
    expect(stepper).to_contain_text("Turn 1 of")
    with lab.redraw(stepper):
        lab.page.keyboard.press("ArrowLeft")
    expect(stepper).to_contain_text("Turn 0 of")


def test_an_explorers_switch_slider_buttons_and_keys_reach_python(lab):
    lab.open("from snapflake.widgets.explorers import *", "InstructionTree()", "FakeShuffle(1)")
    tree = lab.widget("tree")
    tree.get_by_label("Put each card back").check()
    expect(tree).to_contain_text("7/25 = 28 %")
    tree.get_by_role("slider", name="Snowflakes").press("Home")
    expect(tree).to_contain_text("7/9 ≈ 77.8 %")

    shuffle = lab.widget("fake a shuffle")
    lab.click(shuffle, "Red (26)")
    lab.page.keyboard.type("b" + "rb" * 25)
    expect(shuffle).to_contain_text("Suspicious! The colour changes 51 times")


@pytest.mark.parametrize("kind", [ReflexTable, TallyBoard])
def test_a_widget_with_a_script_of_its_own_can_wait_for_a_step(kind, stage):
    later = stage.show(After("cards-left", kind()))
    stage.click(later, "Open it anyway")
    expect(later.get_by_role("combobox").first).to_be_visible()


def test_a_box_that_was_slow_to_load_still_hears_from_python(own_lab):
    """anywidget's patience of two seconds is made to run out at once."""
    own_lab.page.add_init_script(
        """const timeout = AbortSignal.timeout.bind(AbortSignal);
           AbortSignal.timeout = (wait) => timeout(wait === 2000 ? 0 : wait);"""
    )
    errors = []
    own_lab.page.on("pageerror", lambda error: errors.append(error.message))
    own_lab.open("from snapflake.widgets import QuestionBox", 'QuestionBox("cards-left")')
    own_lab.click(own_lab.widget(), "Show me")
    expect(own_lab.widget()).to_contain_text("The answer is")
    assert "[anywidget] Failed to initialize model." in errors
