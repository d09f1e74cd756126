"""After hides a thing until its step is settled, for each learner by themselves."""

import pytest

from snapflake.chance import Distribution, plots
from snapflake.chance.diagrams import venn
from snapflake.widgets import After, Prediction, QuestionBox, SnapStepper, Start
from snapflake.widgets.explorers import HundredIntervals

STEP, GUESS = "first-call", "four-call-matches"
DIE = Distribution(range(1, 7))


def answer_rightly():
    box = QuestionBox(STEP)
    box.do("check", {"answer": str(box.task.answer)})


def test_it_opens_on_a_right_answer_but_not_on_a_wrong_one():
    later = After(STEP, "SECRET")
    QuestionBox(STEP).do("check", {"answer": "0.999"})
    assert "SECRET" not in str(later.shown)
    answer_rightly()
    assert "SECRET" in later.html
    assert "SECRET" in After(STEP, "SECRET").html


def test_a_question_inside_one_opens_the_next():
    first, second = After(GUESS, QuestionBox(STEP)), After(STEP, "SECRET")
    first.do("open_anyway")
    first.do("check", {"answer": str(first.widget.task.answer)})
    assert "SECRET" in second.html


def test_an_answer_draws_nothing_again_that_it_leaves_as_it_was(monkeypatch):
    chart, guess = After(GUESS, HundredIntervals(seed=1)), Prediction(GUESS)
    guess.do("guess", {"answer": "40"})
    words, drawn = After(GUESS, "Some words."), []
    for panel in (chart.inner, guess, words):
        monkeypatch.setattr(panel, "render", lambda panel=panel: drawn.append(panel) or "")
    answer_rightly()
    assert drawn == []


def test_a_prediction_opens_it_with_any_guess():
    later = After(GUESS, "SECRET")
    assert "made your prediction" in later.html
    Prediction(GUESS).do("guess", {"answer": "40"})
    assert "SECRET" in later.html


@pytest.mark.parametrize("is_impatient", [False, True])
def test_it_shuts_again_for_the_next_learner(is_impatient):
    start, later = Start(), After(STEP, "SECRET")
    start.do("switch", {"code": "P01"})
    if is_impatient:
        later.do("open_anyway")
    else:
        answer_rightly()
    assert "SECRET" in later.html
    start.do("arrive", "P02")
    assert "SECRET" not in later.html


def test_a_hidden_widget_takes_no_actions_until_it_is_open():
    later = After(STEP, SnapStepper(seed=1))
    with pytest.raises(ValueError, match="no action"):
        later.do("step")
    later.do("open_anyway")
    later.do("step")
    assert "Turn 1 of" in later.html
    assert set(later.widget.styles) < set(later.styles)


@pytest.mark.parametrize(
    ("make", "shown", "stored"),
    [
        (lambda: "1 < 2\n\n- one\n  more\n- two", "<li>one\nmore</li>", "<p>1 &lt; 2</p>"),
        (lambda: DIE, "<table", "1/6"),
        (lambda: venn(DIE, {"Low": {1, 2}, "Odd": {1, 3, 5}}), "<svg", "Low"),
        (lambda: plots.bars(None, DIE, "A die", "Score"), "data:image/png", "A die"),
        (lambda: [1, 2], "<pre>[1, 2]</pre>", "[1, 2]"),
    ],
)
def test_it_shows_each_kind_of_thing_and_stores_its_words_folded_away(make, shown, stored):
    later = After(STEP, make())
    assert shown not in later.html
    later.do("open_anyway")
    assert shown in later.html
    assert later.still().startswith("<details>")
    assert stored in later.still()


def test_a_slip_gets_a_clear_message():
    with pytest.raises(ValueError, match="Try 'first-call'"):
        After("frist-call", "Words")
    with pytest.raises(ValueError, match="something to show"):
        After(STEP, None)
    with pytest.raises(ValueError, match="of its own"):
        After(STEP, "Words", SnapStepper())
