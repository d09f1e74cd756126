import posixpath
import re
from urllib.parse import unquote

import nbformat
import pytest

from snapflake.course.writing import Draft
from snapflake.exercises import Guess
from snapflake.publish.editions.course import Course, read_notebook
from snapflake.publish.editions.folding import is_folded
from snapflake.publish.editions.links import CODE_OR_LINK, relink
from snapflake.publish.editions.notebook import cells_of
from snapflake.publish.lesson.planning import page_of
from snapflake.widgets.questions.own_cells import Cells
from tests.publish.editions.sample_course import sample_course

pytestmark = pytest.mark.slow


@pytest.fixture
def course(tmp_path):
    return sample_course(tmp_path)


def markdown(place, content):
    if place.endswith(".ipynb"):
        return [c.source for c in read_notebook(content).cells if c.cell_type == "markdown"]
    return [content.decode()] if place.endswith(".md") else []


def test_the_pupil_gets_no_outputs_solutions_or_notes(course):
    files = course.files("pupil")
    assert set(files) == {"00-start.ipynb", "01-snap.ipynb", "docs/rules.md", "docs/card.svg"}
    words, code, solution = read_notebook(files["01-snap.ipynb"]).cells
    assert words.source.endswith("[Rules](docs/rules.md) and notes")
    assert (code.source, solution.source) == ("6 * 7", "YOUR ANSWER HERE")
    assert (code.outputs, code.execution_count) == ([], None)


@pytest.mark.parametrize("edition", ["pupil", "teacher"])
def test_every_notebook_of_an_edition_is_valid(edition):
    course = Course.installed()
    for source in course.notebooks():
        assert nbformat.validator.isvalid(course.notebook(source, edition)), source


def test_the_teacher_gets_them_all(course):
    files = course.files("teacher")
    words, code, solution = read_notebook(files["01-snap.ipynb"]).cells
    assert words.source.endswith("[notes](docs/lessons/01-snap.md)")
    assert code.outputs[0].data["text/plain"] == "42"
    assert solution.source == "The solution"
    assert (
        b"[Lesson](../../01-snap.ipynb), [rules](../rules.md)" in files["docs/lessons/01-snap.md"]
    )


def test_an_author_s_litter_stays_behind(course):
    before = course.files("teacher")
    for name in (".ipynb_checkpoints/00-start.ipynb", "snapflake-work/me.json"):
        path = course.root / "notebooks" / name
        path.parent.mkdir()
        path.touch()
    assert course.files("teacher") == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[a](../docs/a.md#part)", "[a](docs/a.md#part)"),
        ('![a [b]\nc](../docs/a.md "Title")', '![a [b]\nc](docs/a.md "Title")'),
        ("[`play`](../docs/sn%C3%B6%201.md)", "[`play`](docs/sn%C3%B6%201.md)"),
        ("[the engine](../src/snapflake/snap/game.py)", "the engine"),
        ("[the source](../src/)", "the source"),
        ("[web](https://example.org/a.md) [up](#top) ![x](attachment:x.png)", None),
        ("`[a](../docs/a.md)`\n```\n[a](../docs/a.md)\n```", None),
        ("$[1-p](0.5)$", None),
    ],
)
def test_links_follow_their_files(before, after):
    places = {"notebooks/1.ipynb": "1.ipynb"} | {n: n for n in ("docs/a.md", "docs/snö 1.md")}
    assert relink(before, "notebooks/1.ipynb", places) == (after or before)


def broken_links(files, exists):
    return [
        f"{place}: {match['path']}"
        for place, content in files.items()
        for text in markdown(place, content)
        for match in CODE_OR_LINK.finditer(text)
        if match["path"]
        and not exists(posixpath.normpath(posixpath.join(place, "..", unquote(match["path"]))))
    ]


def test_every_link_in_the_real_course_leads_to_a_file():
    course = Course.installed()
    sources = {name: course.path(name).read_bytes() for name in course.sources("teacher")}
    assert broken_links(sources, lambda name: (course.root / name).exists()) == []
    for edition in ("pupil", "teacher"):
        files = course.files(edition)
        assert broken_links(files, files.__contains__) == []


def test_the_real_pupil_edition_has_every_notebook_and_no_answers():
    course = Course.installed()
    notebooks = {p: c for p, c in course.files("pupil").items() if p.endswith(".ipynb")}
    folder = course.root / "notebooks"
    paths = [*folder.glob("*.ipynb"), *folder.glob("labs/*.ipynb")]
    assert list(notebooks) == sorted(path.relative_to(folder).as_posix() for path in paths)
    assert next(iter(notebooks)) == "00-start-here.ipynb"
    for content in notebooks.values():
        assert not re.search(
            rb'"output_type"|^ *"teacher",?$|BEGIN SOLUTION', content, re.MULTILINE
        )


@pytest.mark.parametrize(
    ("edition", "shows_code", "plain"),
    [
        ("pupil", False, "# See how the computer does it"),
        ("pupil", True, ""),
        ("teacher", False, ""),
    ],
)
def test_boxes_are_folded_in_lessons_and_other_code_for_younger_pupils(edition, shows_code, plain):
    page = Draft("17-dice", "Dice", "Sixes.", shows_code=shows_code)
    page.part("One die")
    guess = page.prediction(sixes)
    page.widget("game", "SnapStepper")
    page.demonstration("plain", "x = 1")
    page.demonstration("telling", 'After("sixes", "Ten")', after=guess)
    page.demonstration("invited", "x = 2", is_to_change=True)
    page.editor("own", "x = 3")
    page.for_teacher("It is ten.", "answer", "10")
    cells = cells_of(page.finished(), edition)
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert [cell.source.splitlines()[0] if is_folded(cell) else "" for cell in code] == [
        *("# Start here", "# Your guess", "# Have a look", plain, "# See how the computer does it"),
        *[""] * (3 if edition == "teacher" else 2),
    ]
    assert any("It is ten." in cell.source for cell in cells) == (edition == "teacher")


def sixes():
    return Guess(text="How many sixes?", reveal="Ten.")


def test_only_the_teacher_gets_a_lessons_notes_and_its_stored_solutions():
    course = Course.installed()
    pupil, teacher = course.places("pupil"), course.places("teacher")
    assert not [source for source in pupil if source.endswith("notes.md")]
    notes = course.derive("src/snapflake/course/lesson_02/notes.md", teacher, "teacher")
    assert b"](../standards.md)" in notes
    assert b"](lessons/02-snap-frequencies.md)" in course.derive(
        "docs/teachers.md", teacher, "teacher"
    )
    source, solution = "notebooks/02-snap-frequencies.ipynb", b"Any of the other 5 could"
    assert solution in course.derive(source, teacher, "teacher")
    assert solution not in course.derive(source, pupil, "pupil")


def test_an_error_stops_run_all_in_no_edition_but_does_in_the_source():
    course = Course.installed()
    pupil, teacher = course.files("pupil"), course.files("teacher")
    for source in course.notebooks():
        assert b"raises-exception" not in (course.root / source).read_bytes()
        for files in (pupil, teacher):
            cells = read_notebook(files[posixpath.basename(source)]).cells
            assert all("raises-exception" in c.metadata.tags for c in cells if "outputs" in c)


def test_a_pupils_cells_start_as_the_sites_editors_do_and_have_their_names():
    course = Course.installed()
    files = course.files("pupil")
    for source in course.notebooks():
        notebook = read_notebook(files[posixpath.basename(source)])
        cells = Cells(notebook.metadata.snapflake, notebook.cells)
        assert cells.own == {} and notebook.cells[1].source.endswith("Start()")
        assert len({cell.id for cell in notebook.cells}) == len(notebook.cells)
        plan = page_of(course, source).plan
        editors = {cell.name: cell.source for cell in plan.cells if cell.has_editor}
        assert cells.lesson == plan.lesson
        assert {name: cells.originals[name].code for name in editors} == editors
