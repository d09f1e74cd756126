"""What every panel gets from the shared script: a second press does no harm, and typing stays."""

import pytest
from playwright.sync_api import expect

from snapflake import snap, snow
from snapflake.widgets import QuestionBox, ReflexTable, SnapStepper, SnowStepper, SnowTable
from snapflake.widgets.explorers import InstructionTree
from tests.browser.stage import PHONE

TINY_SNOW = {"seed": 1, "rules": snow.Rules(4, 4, 1), "deck": "AB ACBCDD CDA ABBCD"}


def button(widget, name):
    return widget.get_by_role("button", name=name)


def untimed_table(turns, **settings):
    """An untimed game in which so many cards have been passed."""
    table = ReflexTable(pace_ms=None, **settings)
    table.do("start")
    while table.game.turns < turns:
        table.do("flip")
        table.do("time_up", table.html.split('data-card="')[1].split('"')[0])
    table.do("flip")
    return table


def test_space_twice_on_the_last_card_leaves_the_result(stage):
    table = untimed_table(3, rules=snap.Rules(3, ranks=3, copies=2), seed=1, deck="2 3 A 3 A 2")
    shown = stage.show(table)
    shown.focus()
    stage.press_twice(shown, "Space")
    assert table.game.finished
    expect(button(shown, "Play again")).to_be_visible()


def test_no_snap_clicked_twice_passes_one_card(stage):
    table = untimed_table(7, seed=10)
    shown = stage.show(table)
    stage.click_twice(shown, button(shown, "No snap"))
    assert table.game.turns == 8


def test_a_held_key_is_one_press(stage):
    table = untimed_table(0, seed=10)
    shown = stage.show(table)
    shown.focus()
    for _ in range(3):
        stage.page.keyboard.down("Space")
        expect(shown).not_to_have_attribute("data-version", "0")
        stage.wait_a_moment(shown)
    assert table.game.turns == 1


@pytest.mark.parametrize("lag", [0, 700])
def test_enter_twice_on_the_pile_plays_no_card(stage, lag):
    shown = stage.show(SnowTable(**TINY_SNOW))
    stage.lag(lag)
    button(shown, "Take from the pile").focus()
    stage.press_twice(shown, "Enter")
    expect(shown).to_contain_text("Now play a card")
    with stage.redraw(shown):
        stage.page.keyboard.press("Enter")  # this one is meant
    expect(shown).to_contain_text("You play")


def test_enter_after_a_click_is_a_new_press(stage):
    shown = stage.show(QuestionBox("cards-left"))
    stage.page.evaluate("window.now = performance.now(); performance.now = () => now")
    for typed, reply in (("6", "on the table already"), ("5", "Right!")):
        shown.get_by_role("textbox").click()
        shown.get_by_role("textbox").fill(typed)  # as if pasted, with no key
        stage.page.keyboard.press("Enter")
        expect(shown).to_contain_text(reply)


def test_the_way_back_from_a_review_does_not_start_a_new_game(stage):
    table = untimed_table(4, seed=10)
    table.do("review")
    shown = stage.show(table)
    stage.click_twice(shown, button(shown, "Back to the table"))
    assert (table.game.seed, table.game.turns) == (10, 4)
    expect(shown.get_by_role("alertdialog")).to_have_count(0)


def test_step_still_steps_when_it_is_pressed_quickly(stage):
    stepper = SnapStepper(seed=1)
    shown = stage.show(stepper)
    button(shown, "Step").click(click_count=3)
    for _ in range(3):
        stage.page.keyboard.press("ArrowRight")
    expect(shown).to_contain_text("Turn 6 of")


def test_a_refused_seed_does_not_stop_the_autoplay(stage):
    stepper = SnapStepper(seed=1)
    stepper.do("pace", 300)
    stepper.do("autoplay")
    shown = stage.show(stepper)
    shown.get_by_label("Seed").fill("x")
    stage.page.keyboard.press("Enter")
    expect(shown.get_by_role("alert")).to_contain_text("A seed is a whole number")
    stage.page.wait_for_function(
        "then => Number(document.querySelector('[type=range]').value) > then", arg=stepper.turn + 1
    )
    expect(shown.get_by_role("alert")).to_contain_text("A seed is a whole number")


@pytest.mark.parametrize("by_pointer", [True, False])
def test_after_a_menu_the_arrow_steps_and_shows_no_other_hand(stage, by_pointer):
    shown = stage.show(SnowStepper(seed=1))
    menu = shown.get_by_label("Whose view")
    if by_pointer:
        menu.dispatch_event("pointerdown")
    menu.focus()
    with stage.redraw(shown):
        menu.select_option("0")
    with stage.redraw(shown):
        stage.page.keyboard.press("ArrowRight")
    expect(shown).to_contain_text("Turn 1 of")
    expect(menu).to_have_value("0")


def test_after_a_menu_or_a_tick_the_games_keys_work(stage):
    shown = stage.show(SnowTable(**TINY_SNOW))
    with stage.redraw(shown):
        shown.get_by_label("Coach").click()
    shown.get_by_label("Players").focus()
    for key in ("ArrowRight", "3", "p"):
        stage.page.keyboard.press(key)
    expect(shown).to_contain_text("Now play a card")
    expect(shown.get_by_label("Players")).to_have_value("2")


def test_a_slider_that_outruns_python_ends_where_it_was_left(stage):
    tree = InstructionTree()
    shown = stage.show(tree)
    stage.lag(150)
    shown.get_by_role("slider", name="Snowflakes").focus()
    for _ in range(5):
        stage.page.keyboard.press("ArrowRight")
    expect(shown).to_contain_text("deck of 150")
    expect(shown.get_by_role("slider", name="Snowflakes")).to_have_value("15")


def test_the_notice_of_a_late_answer_takes_room_of_its_own_and_none_before(stage):
    stage.page.set_viewport_size(PHONE)
    shown = stage.show(QuestionBox("cards-left"))
    before, early, late = shown.evaluate(
        """widget => {
             const heights = [widget.offsetHeight], timers = [], usual = setTimeout;
             window.setTimeout = (job) => timers.push(job);
             widget.querySelector("[data-do=show]").click();
             window.setTimeout = usual;
             heights.push(widget.offsetHeight);
             timers.forEach((job) => job());
             return [...heights, widget.offsetHeight];
           }"""
    )
    assert before == early < late - 20


def test_typing_that_never_pauses_still_reaches_python(stage):
    box = QuestionBox("due-or-not")
    words = stage.show(box).get_by_role("textbox")
    stage.page.clock.install(time=0)
    stage.page.clock.pause_at(1000)
    for letter in "steadily":
        words.press(letter)
        stage.page.clock.run_for(300)
    stage.page.evaluate("() => window.queue")
    assert box.attempt.draft == "steadil"
