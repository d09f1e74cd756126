import shutil
from pathlib import Path

import pytest

from snapflake.exercises.asked import Asked
from snapflake.exercises.handout import Handout
from snapflake.exercises.work import Work
from snapflake.publish.site.shelf import Shelf
from snapflake.widgets.core.relay import RelayHost

QUESTIONS = (Asked("A coin", "probability", "How likely is heads?"),) * 2
SAMPLES = Path(__file__).parent / "samples"


def handouts(code):
    return [Handout(f"id-{n}", f"<i>Week {n}", code, QUESTIONS).as_text() for n in (1, 2)]


class Pupil:
    def __init__(self, folder):
        self.host = RelayHost(folder, lambda message: None)
        with self.host.hosting():
            self.host.mount("shelf", Shelf(["P01", "P02"], handouts))

    def do(self, panel, action, *values):
        self.host.receive({"panel": panel, "message": {"action": action, "values": [*values]}})
        shown = self.host.mounted["shelf"].shown
        return shown["html"] + shown["problem"]


@pytest.mark.parametrize("typed", ["p1", "1", "P 01", " p-001 "])
def test_a_code_is_found_as_marking_finds_it(tmp_path, typed):
    shown = Pupil(tmp_path).do("shelf", "enter", {"code": typed})
    assert "Homework for P01" in shown
    assert "<b>This week:</b> &lt;i&gt;Week 2" in shown


def test_a_wrong_code_gives_its_owner_their_answers_back(tmp_path):
    owner = Work("P01", tmp_path)
    owner.save_homework("id-2", {"1": "1/2"})
    pupil = Pupil(tmp_path)
    pupil.do("shelf", "enter", {"code": "1"})
    pupil.do("sheet", "answer", 1, "1/3")
    assert "✓ Done" in pupil.do("sheet", "answer", 2, "1/4")
    pupil.do("shelf", "choose", 1)
    pupil.do("sheet", "answer", 1, "1/5")

    reloaded = Pupil(tmp_path)
    assert "typed 3 answers as P01" in reloaded.do("shelf", "change_code")
    assert "Your code" in reloaded.do("shelf", "reply", 1)
    assert {name: own["answers"] for name, own in owner.store.read()["homework"].items()} == {
        "id-2": {"1": "1/2"}
    }


def test_the_next_pupil_leaves_the_last_ones_answers_alone(tmp_path):
    pupil = Pupil(tmp_path)
    pupil.do("shelf", "enter", {"code": "1"})
    pupil.do("sheet", "answer", 1, "1/3")
    pupil.do("shelf", "change_code")
    pupil.do("shelf", "reply", 0)
    assert "1 of 2" not in pupil.do("shelf", "enter", {"code": "2"})
    assert Work("P01", tmp_path).homework("id-2") == {"1": "1/3"}


def test_version_1_of_the_turn_opens(tmp_path):
    shutil.copy(SAMPLES / "homework-turn-v1.json", tmp_path / "homework-turn.json")
    Work("P02", tmp_path).save_homework("id-1", {"1": "1/2", "2": "new"})
    assert "typed 1 answer as P02" in Pupil(tmp_path).do("shelf", "change_code")


def test_a_friend_who_gives_their_code_in_a_lesson_does_not_land_in_my_homework(tmp_path):
    Pupil(tmp_path).do("shelf", "enter", {"code": "1"})
    Work("P1", tmp_path).make_current()
    assert "Homework for P01" in Pupil(tmp_path).host.mounted["shelf"].html
    Work("P02", tmp_path).make_current()
    shown = Pupil(tmp_path).host.mounted["shelf"].html
    assert "Homework for" not in shown and 'value="P02"' in shown


def test_each_sets_download_has_a_name_of_its_own(tmp_path):
    pupil = Pupil(tmp_path)
    pupil.do("shelf", "enter", {"code": "1"})
    assert pupil.host.mounted["sheet"].file_name() == "answers-P01-i-week-2.json"
    pupil.do("shelf", "choose", 1)
    assert pupil.host.mounted["sheet"].file_name() == "answers-P01-i-week-1.json"
