"""An impatient pupil, or two on one laptop, loses nothing that they typed."""

import pytest
from playwright.sync_api import expect

from snapflake.widgets import Prediction, Progress, QuestionBox, TallyBoard
from snapflake.widgets.core.host import Host

ROWS = "1 52 4 3 0\n2 52 5 2 0\n3 52 3 3 1"


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


@pytest.fixture
def board(stage):
    """A board with three groups, and all its parts open."""
    panel = TallyBoard()
    panel.do("paste", {"text": ROWS})
    panel.do("dismiss")
    shown = stage.show(panel)
    shown.locator("details").evaluate_all("parts => parts.forEach(part => (part.open = true))")
    return shown


def type_row(board, *counts):
    for name, count in zip(("Call only", "Pair only", "Both"), counts, strict=False):
        board.get_by_label(name, exact=True).fill(str(count))


def groups():
    return TallyBoard(class_name="My class").pooled().names


def test_remove_add_and_undo_act_once_when_pressed_twice(stage, board):
    stage.click_twice(board, button(board, "Remove 1"))
    assert groups() == ["2", "3"]
    type_row(board, 6, 2, 0)
    stage.click_twice(board, button(board, "Add"))
    assert groups() == ["2", "3", "1"]
    expect(board).not_to_contain_text("is blank")
    stage.click_twice(board, button(board, "Undo"))
    assert groups() == ["2", "3"]


def test_a_half_typed_row_outlasts_every_other_action(stage, board):
    type_row(board, 7)
    calls = board.get_by_label("Call only", exact=True)
    stage.click(board, "Remove 1")
    stage.click(board, "Undo")
    board.get_by_label("Rows from a spreadsheet").fill("9 52 4 3 0")
    stage.click(board, "Add pasted rows")
    expect(board).to_contain_text("4 groups")
    expect(calls).to_have_value("7")
    stage.click(board, "Correct 2")
    expect(calls).to_have_value("5")
    stage.click(board, "Save")
    expect(calls).to_have_value("7")
    board.get_by_label("New class").fill("9C")
    stage.click(board, "Start")
    expect(board).to_contain_text("No counts for 9C")
    expect(calls).to_have_value("7")


def test_removing_all_rows_asks_and_a_second_enter_is_no_reply(stage, board):
    button(board, "Remove all rows of My class").focus()
    stage.press_twice(board, "Enter")
    expect(button(board, "Keep")).to_be_focused()
    with stage.redraw(board):
        stage.page.keyboard.press("Escape")
    expect(board.get_by_role("alertdialog")).to_have_count(0)
    assert groups() == ["1", "2", "3"]


def test_the_last_hint_pressed_twice_shows_no_solution(stage):
    box = stage.show(QuestionBox("first-call"))
    stage.click(box, "Hint 1 of 2")
    stage.click_twice(box, button(box, "Hint 2 of 2"))
    expect(box).to_contain_text("Hint 2.")
    expect(box).not_to_contain_text("Solution.")


def test_an_edited_explanation_is_no_longer_called_saved_and_goes_with_its_author(stage):
    box, progress = stage.show(QuestionBox("due-or-not")), stage.show(Progress())
    words = box.get_by_label("Your explanation")
    words.fill("Cards are used up.")
    stage.click(box, "Save")
    expect(box).to_contain_text("✓ Saved")
    words.fill("Cards are used up, and coins")
    expect(box).not_to_contain_text("✓ Saved")
    words.press_sequentially(" are not")
    progress.get_by_label("Your pupil code").fill("anna")
    stage.click(progress, "Use this code")
    stage.click(progress, "Yes, move that work to ANNA")
    expect(box).to_contain_text("Saving as ANNA")
    expect(words).to_have_value("Cards are used up, and coins are not")


def test_a_share_is_read_back_and_a_second_enter_does_not_reply(stage):
    box = stage.show(Prediction("four-call-matches"))
    box.get_by_label("Your prediction").fill("1/4")
    stage.press_twice(box, "Enter")
    stage.click(box, "Lock in 25 deals")
    expect(box).to_contain_text("You predicted: 25 deals")


def test_boxes_show_what_another_lesson_has_saved(stage, work):
    progress, board = stage.show(Progress()), stage.show(TallyBoard())
    with Host(work).hosting():  # another lesson has a Python of its own
        question, other_board = QuestionBox("first-call"), TallyBoard()
    other_board.do("paste", {"text": ROWS})
    box = stage.show(question)
    box.get_by_label("Your answer").fill(str(question.task.answer))
    stage.click(box, "Check")
    board.scroll_into_view_if_needed()
    expect(board).to_contain_text("3 groups")
    progress.scroll_into_view_if_needed()
    expect(progress.get_by_role("img", name="The first call: done")).to_be_visible()


def test_in_jupyterlab_an_open_lesson_follows_the_pupil_and_wakes_the_next_day(lab):
    code = 'from snapflake.widgets import QuestionBox\nQuestionBox("first-call")'
    lab.open(code)
    box = lab.widget()
    lab.click(box, "Saving as guest: change")
    box.get_by_label("Your pupil code").fill("anna")
    lab.click(box, "Use this code")
    box.get_by_label("Your answer").fill("1/99")
    lab.click(box, "Check")
    expect(lab.page.locator(".sf-asleep")).to_be_hidden()

    with Host(lab.folder / "snapflake-work").hosting():  # as another lesson would
        Progress().do("arrive", "BEN")
    lab.page.locator(".cm-content").first.click()
    box.get_by_label("Your answer").click()
    expect(box).to_contain_text("Saving as BEN")
    expect(box.get_by_label("Your answer")).to_have_value("")
    box.get_by_label("Your answer").fill("2/")
    lab.command("docmanager:save")
    lab.page.wait_for_timeout(1_000)  # a pause in the typing

    lab.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    lab.load("test.ipynb")
    note = lab.page.get_by_text("This box is asleep")
    expect(note).to_be_visible()
    expect(lab.page.get_by_text("model not found")).to_be_hidden()
    note.click()
    lab.page.keyboard.press("Shift+Enter")
    expect(lab.widget().get_by_label("Your answer")).to_have_value("2/")
    expect(note).to_be_hidden()
