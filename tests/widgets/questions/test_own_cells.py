"""Each pupil's own code cells, with a few lines of Python in the place of the browser's script."""

import json
import random
import sys
from pathlib import Path

import pytest
from nbformat import from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from snapflake.publish.editions.course import read_notebook, write_notebook
from snapflake.publish.editions.folding import fold
from snapflake.publish.editions.jupyter_cells import note_originals
from snapflake.publish.editions.tidying import make_change, put_originals_back
from snapflake.publish.lesson.running import value_of
from snapflake.widgets import Start
from snapflake.widgets.core.jupyter import JupyterHost
from snapflake.widgets.questions.own_cells import Change
from snapflake.work import folder as work_files
from snapflake.work.codes import is_guest
from snapflake.work.device import Device

LESSON = {"half": "def half(n):\n    return n", "seed": "seed = 1"}
LABEL = "# See how the computer does it\n"


class Page:
    """A lesson that is open in JupyterLab."""

    def __init__(self, folder):
        self.path, self.work_folder = folder / "06-a.ipynb", folder / "work"
        cells = [new_code_cell(code, id=id) for id, code in LESSON.items()]
        fold(cells[1], "See how the computer does it")
        self.notebook = new_notebook(cells=[new_markdown_cell("# 6. A", id="title"), *cells])
        note_originals(self.notebook, "06-a")
        self.start = None

    def wake(self):
        self.host, self.author, self.told = JupyterHost(self.work_folder), None, []
        self.host.tell = lambda _, message: self.told.append(message)
        with self.host.hosting():
            self.start = Start()
        self.report()

    def restart(self):
        """JupyterLab is stopped, and started again with `snapflake lab`."""
        self.start = None
        device = Device(self.work_folder)
        if device.here.code and not device.here.is_personal:
            device.leave()
            device.binder.save()
        self.path.write_bytes(write_notebook(self.notebook))
        put_originals_back(self.path.parent, self.work_folder)
        self.notebook = read_notebook(self.path.read_bytes())

    def report(self):
        about, cells = self.notebook.metadata.snapflake, self.notebook.cells
        report = {"name": 1, "author": self.author, "about": about, "cells": cells}
        self.start.do("cells", json.dumps(report))
        reply = self.told[-1].get("swap", self.told[-1])
        self.author, about["kept"] = reply["author"], from_dict(reply["kept"])
        for change in reply.get("changes", ()):
            make_change(Change(**change), cells)

    def do(self, *action):
        self.start.do(*action)
        self.report()

    def type(self, id, code, after="half"):
        make_change(Change(id, code, after), self.notebook.cells)
        if self.start:
            self.report()

    @property
    def code(self):
        return {cell.id: cell.source for cell in self.notebook.cells if cell.cell_type == "code"}

    def programs(self, code):
        return Device(self.work_folder).record(code).programs()


@pytest.fixture
def page(tmp_path):
    page = Page(tmp_path)
    page.wake()
    page.do("arrive", "P01")
    return page


FRESH = {"half": LESSON["half"], "seed": LABEL + LESSON["seed"]}


def test_code_is_saved_under_the_sites_name_for_it_and_without_the_folds_label(page):
    page.type("seed", f"{LABEL}seed = 2")
    assert page.programs("P01") == {"06-a seed": "seed = 2"}
    page.host.work().save_program("06-a seed", "seed = 3")  # as a loaded file would
    page.report()
    assert page.code["seed"] == f"{LABEL}seed = 3"


def test_added_cells_come_back_in_their_places_and_a_deleted_one_does_not(page):
    for id, after in [("c", "half"), ("a", "half"), ("gone", "a"), ("b", "a"), ("top", "title")]:
        page.type(id, f"{id} = 1", after)
    page.type("gone", None)
    page.do("arrive", "P02")
    assert page.code == FRESH
    page.do("arrive", "P01")
    assert list(page.code) == ["top", "half", "a", "b", "c", "seed"]


def test_a_lessons_cell_that_one_pupil_deleted_is_there_for_the_next(page):
    page.type("half", None)
    page.do("arrive", "P02")
    assert list(page.code.items()) == list(FRESH.items())


def test_a_pupil_can_have_the_lessons_own_code_back_in_one_cell(page):
    page.type("half", "a_muddle")
    page.type("seed", "seed = 2")
    assert "You have changed 2 cells" in page.start.html
    page.do("start_again", "half")
    assert page.code["half"] == "a_muddle"
    page.do("reply", 0)
    assert page.code == {"half": LESSON["half"], "seed": "seed = 2"}


def test_an_edit_after_a_break_is_asked_about_even_if_somebody_has_saved_the_same(page):
    page.type("half", "doors = 4")
    page.do("leave")
    page.type("half", "doors = 4")
    page.restart()
    page.wake()
    assert "doors = 4" not in page.start.html and page.code["half"] == "doors = 4"
    page.do("arrive", "P02")
    assert "Did you write this code?" in page.start.html and page.programs("P02") == {}
    page.do("claim")
    assert page.programs("P02") == {"06-a half": "doors = 4"}
    assert "Did you write" not in page.start.html


def test_code_that_is_set_aside_can_be_taken_over_by_its_author(tmp_path):
    page = Page(tmp_path)
    page.type("half", "mine = '<b>'")
    page.wake()
    assert "&lt;b&gt;" in page.start.html
    page.do("disown")
    assert page.code == FRESH and "Who is here?" not in page.start.html
    [guest] = page.host.device.guests()
    page.do("arrive", guest)
    assert page.code["half"] == "mine = '<b>'"


@pytest.mark.parametrize("is_restarted", [False, True])
def test_code_goes_from_a_closed_notebook_too_once_its_author_has_removed_it(page, is_restarted):
    page.type("half", "secret = 1")
    elsewhere = Device(page.work_folder)
    elsewhere.remove("P01")
    elsewhere.binder.save()
    page.restart() if is_restarted else page.wake()
    assert page.code == FRESH


def test_on_one_persons_device_nothing_is_asked_or_put_back(page):
    page.do("personal", True)
    page.type("half", "first = 1")
    page.restart()
    assert page.code["half"] == "first = 1"
    page.type("new", "second = 2")
    page.wake()
    assert list(page.programs("P01").values()) == ["first = 1", "second = 2"]


def test_a_notebook_from_another_computer_keeps_its_code(page, tmp_path):
    page.type("half", "at_home = 1")
    page.work_folder = tmp_path / "school"
    school = Device(page.work_folder)
    school.arrive("P01")
    school.work().save_program("06-a half", "at_school = 1")
    page.restart()
    page.wake()
    page.do("arrive", "P01")
    assert page.code["half"] == "at_home = 1"
    assert "this takes its place" in page.start.html


def test_while_nothing_can_be_saved_nothing_is_taken_out(page, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(work_files, "write_atomically", refuse)
    page.type("half", "precious = 1")
    assert "No space left" in page.start.html
    page.do("arrive", "P02")
    page.do("disown")
    assert page.code["half"] == "precious = 1"
    with pytest.raises(ValueError, match="somebody else’s"):
        page.host.function("half")


def test_the_last_pupils_functions_are_forgotten(page, monkeypatch):
    main = type(sys)("__main__")
    monkeypatch.setitem(sys.modules, "__main__", main)
    value_of("from math import comb\ndef scratch():\n    return 1", vars(main))
    page.type("half", "def half(n):\n    return n / 2")
    value_of(page.code["half"], vars(main))
    assert page.host.function("half")(4) == 2

    page.start.do("arrive", "P02")
    with pytest.raises(ValueError, match="somebody else’s"):  # until the cells have been swapped
        page.host.function("half")
    page.report()
    assert [name for name in ("half", "scratch", "comb") if page.host.function(name)] == ["comb"]


def test_starting_the_lab_clears_outputs_and_leaves_other_files_as_they_are(page):
    page.type("half", "print('mine')")
    page.notebook.cells[-1].outputs = [
        from_dict({"output_type": "stream", "name": "stdout", "text": "mine"})
    ]
    newer = from_dict(page.notebook)
    newer.metadata.snapflake.version += 1
    others = {
        "plain.ipynb": write_notebook(new_notebook(cells=page.notebook.cells)),
        "newer.ipynb": write_notebook(newer),
        "cut.ipynb": write_notebook(page.notebook)[:200],
        "point.ipynb": write_notebook(page.notebook).replace(b'format": 4', b'format": 4.0'),
        "empty.ipynb": b"",
        "list.ipynb": b"[]",
        "utf-16.ipynb": write_notebook(page.notebook).decode().encode("utf-16"),
    }
    for name, content in others.items():
        page.path.with_name(name).write_bytes(content)
    page.restart()
    assert b"mine" not in page.path.read_bytes()
    assert {name: page.path.with_name(name).read_bytes() for name in others} == others


def test_a_notebook_of_version_1_opens_whole(page):
    sample = Path(__file__).parent / "samples" / "own-cells-1.ipynb"
    page.notebook = read_notebook(sample.read_bytes())
    page.wake()
    page.do("claim")
    assert page.programs("P01") == {"06-a seed": "seed = 2", "06-a mine": "half(4)"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_whatever_pupils_do_no_code_is_lost_or_given_to_the_wrong_one(seed, tmp_path):
    rng, page = random.Random(seed), Page(tmp_path)
    owners = {}  # of each piece of code. It is None until somebody has said
    for turn in range(40):
        before = set(page.code.values())
        deed = rng.choice(["type", "type", "type", "arrive", "leave", "restart", "claim", "disown"])
        here = page.host.work().code if page.start else ""
        if deed == "type":
            id, code = rng.choice(["half", "a", "b"]), f"x = {turn}"
            before.discard(page.code.get(id))
            owners[code] = (page.author or None) if page.start else None
            page.type(id, code)
        elif deed == "restart":
            page.restart()
        elif not page.start:
            page.wake()
        elif deed == "arrive":
            page.do("arrive", rng.choice(["P01", "P02"]))
        elif here and not page.host.device.is_new():
            if deed == "claim":
                owners |= dict.fromkeys(page.start.unclaimed.values(), here)
            page.do(deed)

        device = Device(page.work_folder)
        saved = {
            entry.typed: learner
            for learner in device.binder.codes()
            for entry in device.record(learner).entries()
        }
        assert before & set(owners) <= {*page.code.values(), *saved}
        for code, learner in saved.items():
            assert owners[code] == learner or (owners[code] is None and is_guest(learner))
        allowed = (None, page.host.work().code if page.start else None)
        assert all(owners.get(code) in allowed for code in page.code.values())
