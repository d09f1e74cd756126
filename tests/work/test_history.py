import pytest

from snapflake import exercises
from snapflake.widgets import Prediction, Progress, QuestionBox
from tests.exercises.test_questions import SAMPLES
from tests.widgets.reading import downloaded


def test_there_is_a_row_for_each_answer_with_the_help_that_came_before(tmp_path):
    Progress().do("switch", {"code": "P01"})
    box = QuestionBox("first-call")
    for _ in range(2):  # the second press is no new answer
        box.do("check", {"answer": "1/2"})
    box.do("hint")
    box.do("show")
    box.do("check", {"answer": box.task.key})
    box.do("another")
    box.do("check", {"answer": "lots"})
    Prediction("four-call-matches").do("guess", {"answer": "40"})

    table = exercises.history("p1")
    columns = ["verdict", "mistake", "tries", "hints", "solution"]
    assert table[columns][:3].to_numpy().tolist() == [
        ["wrong", "equally-likely", 1, 0, False],
        ["right", "", 2, 1, True],
        ["unclear", "", 0, 0, False],
    ]
    assert list(table["kind"]) == ["exercise"] * 3 + ["prediction"]
    assert table["time"].is_monotonic_increasing and set(table["lesson"]) == {1}
    (tmp_path / "mine.json").write_bytes(downloaded(box)[1])
    assert exercises.history(file=tmp_path / "mine.json").equals(table)
    assert exercises.history().equals(table)
    with pytest.raises(ValueError, match=r"no work under the code P02.*the work of P01"):
        exercises.history("P02")


def test_an_earlier_releases_answers_have_no_time():
    table = exercises.history(file=SAMPLES / "answers-v1.json").set_index("kind")
    assert table["time"].isna().to_dict() == {
        "exercise": True,
        "prediction": True,
        "homework": False,
    }
