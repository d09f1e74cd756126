"""A desk to drive from Python, as the browser would. Every name here is made up."""

import json
import re
from pathlib import Path

import pytest

from snapflake.classroom.classes import dealing
from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.sheets import csv_bytes
from snapflake.widgets.core.host import Host
from snapflake.widgets.desk.desk import Desk
from snapflake.widgets.desk.office import Office
from tests.widgets.reading import send, text

PLATFORMS = Path(__file__).parents[2] / "classroom" / "homework" / "samples" / "platforms"
NAMES = "Alva Ek\nBo Lind\nCleo Nord"
EXPLANATION = "due-or-not"


def files_in(folder):
    paths = filter(Path.is_file, folder.rglob("[!.]*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class Teacher:
    def __init__(self, folder, place=""):
        self.cabinet = Cabinet(folder)
        with Host(folder).hosting():
            self.desk = Desk(Office(self.cabinet), place)

    @property
    def sees(self):
        return " ".join(text(self.desk).split())

    @property
    def school_class(self):
        return self.cabinet.classes()[0]

    @property
    def entry(self):
        return self.school_class.entries()[-1]

    def tries(self, action, *values):
        return send(self.desk, action, *values)

    def does(self, action, *values):
        assert self.tries(action, *values) == ""

    def opens(self, screen):
        self.does("go", f"{self.school_class.id}/{screen}".rstrip("/"))

    def opens_step(self, step):
        self.opens(f"{self.entry.id}/{step}")

    def drops(self, files):
        for name, content in files.items():
            self.desk.office.hold("ticket", name, content)
        return self.tries("drop", "ticket")

    def makes_class(self, names=NAMES, name="9B"):
        self.does("go", "new")
        self.does("read", {"names": names})
        self.does("keep", {"name": name})

    def adds(self, names):
        self.opens("add")
        self.does("read", {"names": names})
        self.does("keep", {})

    def sets(self, *questions, kind="homework"):
        self.opens("set")
        self.does("kind", kind)
        for question in questions:
            self.does("pick", question)
        self.does("set", {"title": ""})

    def takes_in(self, *rows):
        self.opens_step("in")
        heading = ["Code", *(f"Q{n}" for n in range(1, len(rows[0])))]
        assert self.drops({"form.csv": csv_bytes([heading, *rows])}) == ""

    def removes(self, name, entry=None):
        self.opens(f"{(entry or self.entry).id}/in")
        self.does(
            "throw_out", re.search(f'value="([^"]*)" aria-label="Remove {name}"', self.desk.html)[1]
        )
        self.does("reply", "0")

    def deletes(self, code):
        self.opens(f"pupil/{code}")
        self.does("delete")
        self.does("reply", "0")

    def decides(self, share, comment=""):
        action = re.search(r'data-do="(decide [^"]*)"', self.desk.html)[1]
        self.does(action, {"share": share, "comment": comment})

    def key(self, code, number=1):
        marking = self.entry.marking()
        return marking.assignment.tasks[marking.collection.register.coded(code)][number - 1].key

    def answer_file(self, code, answers, saved="2027-01-12T10:00:00+00:00"):
        typed = {str(number): text for number, text in enumerate(answers, 1)}
        homework = {self.entry.marking().assignment.id: {"answers": typed, "saved": saved}}
        data = {"format": "snapflake-answers", "version": 2, "code": code, "homework": homework}
        return json.dumps(data).encode()

    def afresh(self):
        """The newest set, as another program would find it."""
        return Marking(self.entry.files.key)

    def points(self):
        """As they are stored, read without any of the desk's code."""
        self.entry.record()
        sheets = json.loads((self.entry.folder / "record.json").read_bytes())["sheets"].values()
        return {pupil: [answer[1] for answer in answers] for pupil, answers in sheets if answers}


@pytest.fixture
def newcomer(tmp_path, monkeypatch):
    monkeypatch.setattr(dealing, "pick_seed", lambda seed: 1)
    return Teacher(tmp_path / "desk")


@pytest.fixture
def teacher(newcomer):
    """With the class 9B."""
    newcomer.makes_class()
    return newcomer


@pytest.fixture
def marked(teacher):
    """Alva and Bo have explained themselves alike, and Cleo otherwise. Only Bo's Q1 is wrong."""
    teacher.sets("first-call", EXPLANATION)
    teacher.takes_in(
        ["P01", teacher.key("P01"), "It has no memory."],
        ["P02", "0.999", "it has no  memory"],
        ["P03", teacher.key("P03"), "Because Cleo says so"],
    )
    return teacher
