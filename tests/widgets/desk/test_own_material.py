"""A teacher writes questions and puts lessons together, with no code."""

import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from snapflake.classroom.classes.backup import back_up
from snapflake.classroom.classes.material import DRAFTS_FILE, MATERIAL_FILE, material_in
from snapflake.classroom.homework.links import Link
from snapflake.course.catalogue import lessons
from snapflake.course.own_lesson import OwnLesson
from snapflake.widgets.desk.own_question import EXAMPLES
from tests.widgets.desk.conftest import Teacher, files_in

SAMPLE = Path(__file__).parent / "samples" / "material-v1.json"
SOCKS = {
    "title": "Socks <i>",
    "text": "[k] of [n] socks are red. Find P(red).",
    "answer": "k/n",
    "high-k": "n - 1",
    "low-n": "5",
    "high-n": "30",
    "marks": "2",
    "wrong-answer-0": "k/(n - k)",
    "wrong-reply-0": "There are [n] in all.",
}


def writes(teacher, key="new", **fields):
    teacher.does("go", f"own/question/{key}")
    teacher.does("keep", fields)
    return list(material_in(teacher.cabinet.folder).questions)[-1]


def question(teacher, key):
    return material_in(teacher.cabinet.folder).questions[key]


def link_in(teacher):
    return OwnLesson.from_text(re.search(r'data-copy="([^"]*)"', teacher.desk.html)[1])


def test_the_form_finds_the_numbers_shows_variants_and_refuses_an_impossible_answer(newcomer):
    newcomer.does("go", "own/question/new")
    newcomer.does("draft", SOCKS | {"high-k": "9"})
    assert re.findall(r'id="range-(\w+)"', newcomer.desk.html) == ["k", "n"]
    assert "but a probability lies from 0 to 1" in newcomer.sees
    assert "With k = 6 and n = 5: The answer is 6/5 = 1.2" in newcomer.tries("keep", {})
    assert not (newcomer.cabinet.folder / MATERIAL_FILE).exists()
    newcomer.does("draft", {"high-k": "n - 1"})
    shown = re.findall(r"(\d+) of (\d+) socks are red. Find P\(red\). Answer. (\S+)", newcomer.sees)
    assert len(set(shown)) == 3 and all(Fraction(f"{k}/{n}") == Fraction(p) for k, n, p in shown)
    newcomer.does("keep", {})
    assert "Socks &lt;i&gt;" in newcomer.desk.html and "<i>" not in newcomer.desk.html


def test_a_half_written_question_outlasts_the_desk_until_it_is_kept_or_thrown_away(newcomer):
    def next_day(place):
        return Teacher(newcomer.cabinet.folder, place)

    newcomer.does("go", "own/question/new")
    newcomer.does("draft", SOCKS)
    assert "Socks <i> Half written" in next_day("own").sees
    key = writes(next_day("own"))
    assert question(newcomer, key).title == "Socks <i>" and "Half" not in next_day("own").sees

    next_day(f"own/question/{key}").does("draft", {"title": "Gloves"})
    assert "Socks <i> 2 marks Half changed" in next_day("own").sees
    teacher = next_day(f"own/question/{key}")
    assert 'value="Gloves"' in teacher.desk.html
    teacher.does("cancel")
    teacher.does("reply", "0")
    assert "Socks <i>" in teacher.sees and "Half" not in next_day("own").sees


def test_version_1_of_a_draft_opens(tmp_path):
    (tmp_path / DRAFTS_FILE).parent.mkdir()
    shutil.copy(SAMPLE.with_name("drafts-v1.json"), tmp_path / DRAFTS_FILE)
    assert "[k] of [n] socks are" in Teacher(tmp_path, "own/question/new").sees


def test_a_damaged_draft_is_put_aside_and_hides_no_finished_question(newcomer):
    writes(newcomer, **SOCKS)
    (newcomer.cabinet.folder / DRAFTS_FILE).write_text('{"forms": {"new"')
    sees = Teacher(newcomer.cabinet.folder, "own").sees
    assert "Socks <i>" in sees and "kept as drafts.json.damaged-1" in sees


def test_each_variant_shows_its_picture(newcomer):
    newcomer.does("go", "own/question/new")
    newcomer.does("example", "A bag of counters")
    assert newcomer.desk.html.count('class="sf-pictures"') == 3


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_kept_as_it_stands_and_is_unchanged_by_being_opened(newcomer, name):
    newcomer.does("go", "own/question/new")
    newcomer.does("example", name)
    key = writes(newcomer)
    before = files_in(newcomer.cabinet.folder)
    writes(newcomer, key)
    assert files_in(newcomer.cabinet.folder) == before


def test_a_set_is_marked_by_the_question_as_it_was_dealt(teacher):
    key = writes(teacher, **SOCKS)
    teacher.opens("pupils")
    teacher.does("level P01", 1)
    teacher.opens("set")
    teacher.does("lesson", -1)
    assert "Socks" in teacher.sees
    teacher.sets(question(teacher, key).id)
    dealt = files_in(teacher.entry.folder)
    writes(teacher, key, answer="1 - k/n")
    assert files_in(teacher.entry.folder) == dealt
    link, rows = Link.from_text(teacher.afresh().assignment.link), []
    for code, form in (("P01", "{k}/{n}"), ("P02", "1 - {k}/{n}"), ("P03", "{k}/({n} - {k})")):
        [(carried, seed)] = link.sheet(code)
        k, n = re.findall(r"\d+", carried.draw(seed).text)
        rows.append([code, form.format(k=k, n=n)])
    teacher.takes_in(*rows)
    assert teacher.points() == {"P01": [1], "P02": [0], "P03": [0]}
    for place in ("term", "export", *(f"{teacher.entry.id}/{s}" for s in ("marks", "back"))):
        teacher.opens(place)
    assert "Socks" in teacher.sees


def test_a_slip_that_comes_back_in_a_teachers_question_leads_to_a_drill_on_it(teacher):
    socks = question(teacher, writes(teacher, **SOCKS))
    for _ in range(2):
        teacher.sets(socks.id)
        dealt = teacher.afresh().assignment.tasks.items()
        teacher.takes_in(*([pupil.code, str(task.mistakes[0].value)] for pupil, [task] in dealt))
    teacher.opens("term")
    assert f'data-do="drill" value="{socks.id}"' in teacher.desk.html
    teacher.does("drill", socks.id)
    teacher.does("set", {})
    assert (teacher.entry.about.kind, list(teacher.entry.about.subjects)) == ("drill", [socks.id])


def test_two_tabs_that_change_one_question_both_keep_their_work(newcomer):
    key = writes(newcomer, **SOCKS)
    other = Teacher(newcomer.cabinet.folder, f"own/question/{key}")
    other.does("draft", {"title": "Theirs"})
    on_their_page = other.desk.inner.fields
    writes(newcomer, key, title="Ours")
    other.does("keep", on_their_page)
    kept = material_in(newcomer.cabinet.folder).questions.values()
    assert [each.title for each in kept] == ["Ours", "Theirs"]


@pytest.mark.slow
def test_a_lesson_is_ticked_ordered_shared_and_set(teacher, tmp_path):
    key, episode = writes(teacher, **SOCKS), lessons()["02-snap-frequencies"].episodes[0]
    teacher.does("new_lesson")
    place = teacher.desk.place
    for item in (f"episode:{episode.id}", "question:two-dice", f"own:{key}", f"own:{key}"):
        teacher.does(f"tick {item}", True)
    teacher.does("move -1", f"own:{key}")
    teacher.does("title", {"title": "Friday"})
    teacher.does("site", {"site": "school.example/maths"})
    given = link_in(teacher)
    assert [each.id for each in given.contents] == [
        episode.id,
        question(teacher, key).id,
        "two-dice",
    ]
    k, n = map(int, re.findall(r"\d+", given.contents[1].draw().text))
    assert str(Fraction(k, n)) in teacher.sees.partition("Answers to the worksheet")[2]

    colleague = Teacher(tmp_path / "other", f"own/copy/{given.as_text()}")
    colleague.does("accept")
    theirs = material_in(colleague.cabinet.folder)
    assert (list(map(theirs.lesson, theirs.lessons)), len(theirs.questions)) == ([given], 1)

    teacher.does("homework", teacher.school_class.id)
    teacher.does("set", {"title": "Friday"})
    assert list(teacher.entry.about.subjects)[0::2] == [f"episode:{episode.id}", "two-dice"]

    writes(teacher, key, title="Gloves")
    teacher.does("go", place)
    assert link_in(teacher).contents[1].title == "Gloves"
    teacher.does("go", f"own/question/{key}")
    teacher.does("delete")
    teacher.does("reply", "0")
    teacher.does("go", place)
    assert (len(link_in(teacher).items), link_in(teacher).missing) == (2, 0)


def test_version_1_opens_and_a_backup_restores_it_beside_what_is_there(newcomer, tmp_path):
    (tmp_path / "old" / MATERIAL_FILE).parent.mkdir(parents=True)
    shutil.copy(SAMPLE, tmp_path / "old" / MATERIAL_FILE)
    writes(newcomer, **SOCKS)
    for _ in range(2):
        newcomer.does("go", "backup")
        assert newcomer.drops({"backup.zip": back_up(Teacher(tmp_path / "old").cabinet)}) == ""
    material = material_in(newcomer.cabinet.folder)
    assert [each.title for each in material.questions.values()] == ["Socks <i>", "Two reds"]
    [lesson] = map(material.lesson, material.lessons)
    assert [each.id for each in lesson.contents] == ["two-dice", "own-569c6235b9e0"]


def test_a_damaged_file_is_named_and_left_alone_and_the_classes_still_work(teacher):
    writes(teacher, **SOCKS)
    path = teacher.cabinet.folder / MATERIAL_FILE
    path.write_bytes(cut := path.read_bytes()[:-20])
    for place in ("own", "own/question/new"):
        teacher.does("go", place)
        assert f"{path.name} is damaged" in teacher.sees
    teacher.opens("live")
    teacher.sets("two-dice")
    assert path.read_bytes() == cut
