"""Work that was downloaded on one device is loaded on another."""

import json

import pytest

from snapflake.exercises.work import ANSWERS, Attempt, Work
from snapflake.widgets import Progress
from snapflake.widgets.core.host import Host


@pytest.fixture
def phone(tmp_path):
    return Work("P07", tmp_path / "phone")


@pytest.fixture
def laptop(tmp_path):
    return Work("P07", tmp_path / "laptop")


def load(source, target, learner=None):
    with Host(target.store.path.parent, learner).hosting():
        panel = Progress()
    panel.do("load", "mine.json", source.store.path.read_bytes())
    return panel


def test_nothing_on_either_device_is_lost_and_loading_twice_adds_nothing(phone, laptop):
    phone.save_attempt("a", Attempt(typed="1/13", tries=2, done=True))
    laptop.save_attempt("a", Attempt(typed="1/52", tries=1))
    phone.save_attempt("b", Attempt(draft="half a tho"))
    laptop.save_attempt("b", Attempt(typed="Because.", tries=1, solution=True))
    phone.save_guess("g", "4")
    laptop.save_guess("g", "9")
    phone.save_program("f", "x = 1")
    laptop.save_program("f", "x = 2")
    laptop.save_homework("week", {"1": "old", "2": "only here"})
    phone.save_homework("week", {"1": "new", "2": ""})
    with phone.store.editing() as data:
        data["homework"]["week"]["saved"] = "2999-01-01T00:00:00.000+00:00"

    assert "Now saving as P07" in load(phone, laptop).html
    once = laptop.store.read()
    assert laptop.attempt("a") == Attempt(typed="1/13", tries=2, done=True, earlier=["1/52"])
    assert (laptop.attempt("b").typed, laptop.attempt("b").earlier) == ("Because.", ["half a tho"])
    assert laptop.guesses() == {"g": "9"}
    assert laptop.programs()["f"].startswith("x = 1\n") and "# x = 2" in laptop.programs()["f"]
    assert laptop.homework("week") == {"1": "new", "2": "only here"}
    load(phone, laptop)
    assert laptop.store.read() == once


def test_another_learners_file_is_refused_where_the_learner_is_fixed(phone, laptop):
    phone.save_guess("g", "4")
    with pytest.raises(ValueError, match="holds P07’s work, not P08’s"):
        load(phone, laptop, learner="P08")
    assert not laptop.store.path.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,code", "not complete JSON"),
        (json.dumps({"cells": []}), "is not a “snapflake-answers” file"),
        (ANSWERS.dumps({"code": "../P07"}), "cannot be a code"),
        (ANSWERS.dumps({"code": "P07", "programs": {"f": 3}}), "wrong kind"),
    ],
)
def test_a_file_that_is_not_work_is_named_and_changes_nothing(tmp_path, content, cause):
    with Host(tmp_path).hosting(), pytest.raises(ValueError, match=f"mine.json.*{cause}"):
        Progress().do("load", "mine.json", content.encode())
    assert list(tmp_path.iterdir()) == []
