"""Writes an assignment's folder: what the pupils get and, apart from it, the key."""

import json
from collections.abc import Iterator
from pathlib import Path

from snapflake._support.storage import write_atomically
from snapflake._support.templates import fill
from snapflake._support.wording import counted
from snapflake.classroom.homework.assignment import KEY_FILE, Assignment
from snapflake.classroom.homework.register import told_apart
from snapflake.classroom.sheets import csv_bytes, xlsx_bytes
from snapflake.exercises.handout import Handout
from snapflake.exercises.view import View

FOR_PUPILS, TEACHER_ONLY, HANDED_IN = "for-pupils", "teacher-only", "handed-in"
ALL_SHEETS = "all-sheets.html"
FROM_PAPER = "answer-table.xlsx"
TEMPLATES = "classroom/homework/templates"
KEY_LETTERS = 78  # digits that fit across the key's page, beside the pupils' names
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
IMPORT = "from snapflake.widgets.homework_sheet import HomeworkSheet"
WELCOME = """# Homework for {code}

1. Choose **Run → Run All Cells** in the menu, and your questions appear below.
2. Answer them. You can close the notebook and come back later on the same computer.
3. Press **Download my answers**, and hand in that file, not this notebook."""


def write_homework(assignment: Assignment, folder: Path) -> None:
    """The folder must be new or empty, so that no key in use is ever replaced."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(f"{folder} is already in use. Name a new folder with --out.")
    files = dict(_files(assignment))
    for name in (FOR_PUPILS, TEACHER_ONLY, HANDED_IN):
        (folder / name).mkdir(parents=True)
    for name, content in files.items():
        write_atomically(folder / name, content)


def summary(assignment: Assignment, folder: Path) -> Iterator[str]:
    """What the command prints. The first and last pupils show how the list was read."""
    first, *others = assignment.tasks
    questions = counted(len(assignment.topics), "question")
    pupils = counted(len(assignment.tasks), "pupil")
    span = f"{first} to {others[-1]}" if others else first
    yield f"{assignment.title}: {questions} for {pupils}, {span}. Seed {assignment.seed}."
    yield f"  Hand out  {folder / FOR_PUPILS}, or print {folder / ALL_SHEETS}"
    yield f"  Keep      {folder / TEACHER_ONLY}, which holds the answers"
    yield f"  Collect   into {folder / HANDED_IN}, and run snapflake mark on that folder"


def notebook(handout: Handout) -> str:
    """A notebook that needs only the package. Its one code cell is folded away."""
    escaped = handout.as_text().replace("'", r"\u0027")  # so that nothing can end the string
    source = f"{IMPORT}\n\nHomeworkSheet(r'''{escaped}''')".splitlines(keepends=True)
    welcome = WELCOME.format(code=handout.code.replace("_", r"\_")).splitlines(keepends=True)
    cells = [
        {"cell_type": "markdown", "id": "welcome", "metadata": {}, "source": welcome},
        {
            "cell_type": "code",
            "id": "questions",
            "metadata": {"editable": False, "jupyter": {"source_hidden": True}},
            "source": source,
            "execution_count": None,
            "outputs": [],
        },
    ]
    about = {"title": handout.title, "code": handout.code}
    metadata = {"kernelspec": KERNEL, "snapflake_homework": about}
    whole = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
    return json.dumps(whole, indent=1, sort_keys=True, ensure_ascii=False)


def pupils_files(assignment: Assignment) -> Iterator[tuple[str, str]]:
    """Each pupil's notebook and sheet, with their code but not their name."""
    for pupil in assignment.tasks:
        stem, handout = f"{FOR_PUPILS}/homework-{pupil.code}", assignment.handout(pupil)
        yield f"{stem}.ipynb", notebook(handout)
        yield f"{stem}.html", _page("sheets.html", sheets=[("", handout)], kind=assignment.kind)


def all_sheets(assignment: Assignment) -> str:
    """One page that prints everybody's sheet, with their name on it."""
    names = told_apart({pupil.code: pupil.name for pupil in assignment.tasks})
    named = [(p.name and names[p.code], assignment.handout(p)) for p in assignment.tasks]
    return _page("sheets.html", sheets=named, kind=assignment.kind)


def key_page(assignment: Assignment) -> str:
    """Everybody's answers and worked solutions."""
    return _page("key.html", assignment=assignment, columns_that_fit=_columns_that_fit)


def _columns_that_fit(sheet: Assignment) -> int:
    """How many answers can stand side by side in the key, with no number broken in two."""
    keys = (task.key for tasks in sheet.tasks.values() for task in tasks)
    longest = max((len(word) for key in keys for word in key.split()), default=0)
    return max(1, min(6, KEY_LETTERS // (longest + 3)))


def _files(assignment: Assignment) -> Iterator[tuple[str, str | bytes]]:
    yield from pupils_files(assignment)
    codes = [["code", "name"], *([pupil.code, pupil.name] for pupil in assignment.tasks)]
    questions = [f"Q{n}" for n in range(1, len(assignment.topics) + 1)]
    yield ALL_SHEETS, all_sheets(assignment)
    yield f"{TEACHER_ONLY}/{KEY_FILE}", assignment.as_text()
    yield f"{TEACHER_ONLY}/key.html", key_page(assignment)
    yield f"{TEACHER_ONLY}/codes.csv", csv_bytes(codes)
    yield f"{TEACHER_ONLY}/{FROM_PAPER}", _answer_table([codes[0] + questions, *codes[1:]])


def _page(template: str, **values: object) -> str:
    return fill(f"{TEMPLATES}/{template}", View=View, **values)


def _answer_table(rows: list[list[str]]) -> bytes:
    """For typing in answers from paper. Empty text cells keep 1/13 from becoming a date."""
    return xlsx_bytes({"Answers": [row + [""] * (len(rows[0]) - len(row)) for row in rows]})
