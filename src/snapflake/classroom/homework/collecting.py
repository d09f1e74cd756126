"""Gathers what was handed in. A file that cannot be used is named, and the rest go on."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from pathlib import Path

from snapflake._support.wording import in_words
from snapflake.classroom.homework.assignment import Assignment, Pupil
from snapflake.classroom.homework.forms import form_header
from snapflake.classroom.homework.register import Register, is_total, name_in
from snapflake.classroom.sheets import MAX_BYTES, Sheet, read_sheets
from snapflake.classroom.sheets.opening import decode
from snapflake.exercises.work import ANSWERS, LONGEST_ANSWER

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
SORTABLE_TIME = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:[\d:.+]+")  # 03/04/2026 is not


@dataclass(frozen=True)
class Submission:
    """One pupil's typed answers, by the question's number, and where they came from."""

    source: str
    answers: Mapping[int, str]
    time: str = ""

    @property
    def moment(self) -> str:
        """The time in a form that sorts, or "" if it has none."""
        return self.time.replace("T", " ") if SORTABLE_TIME.fullmatch(self.time) else ""


@dataclass
class Collection:
    """Everything handed in for an assignment, and what the teacher should know about it."""

    assignment: Assignment
    encoding: str | None = None  # of the tables
    submissions: dict[Pupil, list[Submission]] = field(default_factory=dict)  # the latest last
    problems: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.register = Register(self.assignment.tasks)
        self.numbers = range(1, len(self.assignment.topics) + 1)

    def answers(self, pupil: Pupil) -> dict[int, str]:
        """Of two answers to a question the later counts, but a blank replaces nothing."""
        return {n: self._last_to_answer(pupil, n).answers[n] for n in self.numbers}

    def add_file(self, path: Path, name: str) -> None:
        """Take the answers from an answer file or a table. Nothing in it is ever run."""
        with self._refusing(name):
            if path.suffix.lower() not in TABLES or _looks_like_json(path):
                self._add_answer_file(path, name)
                return
            for sheet in read_sheets(path, name, self.encoding):
                with self._refusing(sheet.name):
                    self._add_table(sheet)

    def _add_answer_file(self, path: Path, name: str) -> None:
        if path.suffix.lower() == ".ipynb":
            raise ValueError("a notebook holds no answers; ask for the downloaded answer file")
        if path.suffix.lower() == ".zip":
            raise ValueError("unpack it into this folder")
        is_json = path.suffix == ".json" or _looks_like_json(path)
        if not is_json or path.stat().st_size > MAX_BYTES:
            raise ValueError("it is neither an answer file nor a table")
        data = ANSWERS.loads(decode(path.read_bytes(), name).encode(), name)
        saved = data.get("homework", {}).get(self.assignment.id)
        if not saved:
            other = "another homework" if data.get("homework") else "practice questions only"
            raise ValueError(f"it has {data['code']}'s answers to {other}")
        answers = {n: saved["answers"].get(str(n), "") for n in self.numbers}
        self._add(self.register.find(data["code"]), Submission(name, answers, saved["saved"]))

    def _add_table(self, sheet: Sheet) -> None:
        header, places = form_header(sheet, self.assignment.topics)
        if sheet.warning:
            self.problems.append(f"{sheet.name}: {sheet.warning}")
        if missing := [f"Q{n}" for n in self.numbers if n not in places]:
            self.problems.append(f"{sheet.name} has no column for {in_words(missing, 'or')}.")
        if not header.below(sheet):
            raise ValueError("it has no rows under its header")
        for row in header.below(sheet):
            cells, source = header.pick(row), f"{sheet.name}, line {row.line}"
            answers = {n: row.cell(places[n]) if n in places else "" for n in self.numbers}
            if any(answers.values()) and row.cells != header.row.cells and not is_total(row):
                with self._refusing(source):
                    if len(row.cells) > len(header.row.cells):
                        raise ValueError("it has too many cells. Did a comma split an answer?")
                    pupil = self.register.find(cells.get("code", ""), name_in(cells))
                    self._add(pupil, Submission(source, answers, cells.get("time", "")))

    def _add(self, pupil: Pupil, new: Submission) -> None:
        new = replace(new, answers={n: _kept(typed) for n, typed in new.answers.items()})
        own = self.submissions.setdefault(pupil, [])
        if not own:
            own.append(new)
            return
        old, before = own[-1], self.answers(pupil)
        twin = next((each for each in own if each.answers == new.answers), None)
        later = (place for place, each in enumerate(own) if new.moment and new.moment < each.moment)
        own.insert(next(later, len(own)), new)
        if twin and self.answers(pupil) == before:
            self.problems.append(f"{new.source} repeats {twin.source}. {pupil} is marked once.")
            return
        news = f"{pupil} handed in both {old.source} and {new.source}, which are put together."
        clashes = [n for n in self.numbers if len({before[n], new.answers[n]} - {""}) == 2]
        why = "the later" if all(each.moment for each in own) else "the last one read"
        for last, numbers in groupby(clashes, partial(self._last_to_answer, pupil)):
            news += f" For {in_words(f'Q{n}' for n in numbers)}, {last.source} counts, as {why}."
        self.problems.append(news)

    def _last_to_answer(self, pupil: Pupil, number: int) -> Submission:
        own = self.submissions[pupil]
        return next((each for each in reversed(own) if each.answers[number]), own[-1])

    @contextmanager
    def _refusing(self, source: str) -> Iterator[None]:
        """Name what goes wrong with one file, sheet or row, and carry on."""
        try:
            yield
        except (ValueError, OSError) as error:
            cause = str(error) if str(error).startswith(source) else f"{source}: {error}"
            if not cause.endswith((".", "?")):
                cause += "."
            self.problems.append(f"{cause} Not marked.")


def files_in(folder: Path) -> Iterator[Path]:
    """The files at any depth, without hidden ones and a spreadsheet's lock files."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_clutter = path.name.lower() in ("thumbs.db", "desktop.ini") or "__MACOSX" in parts
        if path.is_file() and not is_clutter and not any(p.startswith((".", "~$")) for p in parts):
            yield path


def _looks_like_json(path: Path) -> bool:
    """A school's portal may rename the file, so its first character decides."""
    with path.open("rb") as file:
        return file.read(100).lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")


def _kept(typed: str) -> str:
    """No longer than a box would save, and fit to be written to a page."""
    text = typed.strip().encode("utf-8", "replace").decode("utf-8")
    return text if len(text) <= LONGEST_ANSWER else f"{text[:LONGEST_ANSWER]}…"
