"""Marks each answer against the assignment file, and adds up what the class did."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from snapflake.classroom.homework.assignment import Assignment, Pupil, Topic
from snapflake.classroom.homework.register import told_apart
from snapflake.classroom.sheets import Doubt
from snapflake.classroom.sheets.table import tidy
from snapflake.classroom.sheets.writing import NOT_IN_XML
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.mistakes import id_of
from snapflake.exercises.view import Box, View

Place = tuple[Pupil, int]  # a pupil, and a question's number
ONE_OF_TWO = Judgement("unclear", reply="It is not known which of these answers is the later.")
UNREADABLE = Judgement("unclear", reply="This answer could not be read.")


@dataclass(frozen=True)
class Override:
    """A teacher's mark from 0 to 1, and the answer that they were looking at, if we know it."""

    mark: float
    comment: str = ""
    answer: str | None = None


@dataclass(frozen=True)
class Mark:
    """One pupil's answer to one question."""

    pupil: Pupil
    number: int
    task: Task
    typed: str
    judged: Judgement
    override: Override | None

    @property
    def place(self) -> Place:
        """Whose it is, and which question."""
        return self.pupil, self.number

    @property
    def is_changed(self) -> bool:
        """Has the pupil handed in another answer since the teacher marked it?"""
        seen = self.override.answer if self.override else None
        return seen is not None and bare(seen) != bare(self.typed)

    @property
    def points(self) -> float | None:
        """From 0 to 1, or None while it waits for the teacher."""
        return self.override.mark if self.override else self.judged.score

    @property
    def verdict(self) -> str:
        """In the teacher's words."""
        if self.override:
            return "your mark"
        if self.points is None:
            is_unclear = any(each.verdict == "unclear" for each in self.judged.leaves())
            return "unclear" if is_unclear else "to read"
        return "part right" if 0 < self.points < 1 else self.judged.verdict

    @property
    def mistakes(self) -> list[str]:
        """The named mistakes, unless the teacher gave full marks after all."""
        return [] if self.points == 1 else self.judged.mistakes

    @property
    def entries(self) -> list[tuple[str, Box]]:
        """Each blank or part by name, if the answer has several and they could be told apart."""
        if not self.judged.pieces:
            return []
        view = View(self.task.asked(), self.typed, self.judged)
        return list(zip(view.asked.names, view.boxes, strict=True))


@dataclass(frozen=True)
class Marks:
    """A row of marks for each pupil who handed in, or whom the teacher marked.

    Args:
        assignment: With the numbers that each pupil answered.
        rows: In the order of the class list.
        notes: What the teacher should know about the files.
        doubts: What they must reply to before all the answers can be marked.
    """

    assignment: Assignment
    rows: Mapping[Pupil, tuple[Mark, ...]]
    notes: Sequence[str] = ()
    doubts: Sequence[Doubt] = ()

    @property
    def problems(self) -> list[str]:
        """The notes, and each of the teacher's marks whose answer has changed."""
        changed = (
            f"{mark.pupil} has changed answer {mark.number} since you marked it. Your mark stands."
            for mark in self.everything
            if mark.is_changed
        )
        return [*self.notes, *changed]

    def overruled(self, overrides: Mapping[Place, Override]) -> "Marks":
        """With the teacher's marks in the place of the marker's. Nothing is judged again."""
        rows, marked = {}, {pupil for pupil, _ in overrides}
        for pupil, tasks in self.assignment.tasks.items():
            if pupil in marked:
                row = self.rows.get(pupil) or _judged(pupil, tasks, [""] * len(tasks), (), (), {})
                rows[pupil] = tuple(replace(m, override=overrides.get(m.place)) for m in row)
            elif pupil in self.rows:
                rows[pupil] = self.rows[pupil]
        return replace(self, rows=rows)

    def topic(self, mark: Mark) -> Topic:
        """The question that this mark is for."""
        return self.assignment.topics_of(mark.pupil)[mark.number - 1]

    @cached_property
    def everything(self) -> list[Mark]:
        """Question by question, which is the quickest order to read them in."""
        return [mark for column in zip(*self.rows.values(), strict=True) for mark in column]

    @cached_property
    def waiting(self) -> list[Mark]:
        """The explanations and unclear answers that have no mark yet."""
        return [mark for mark in self.everything if mark.points is None]

    @cached_property
    def names(self) -> dict[str, str]:
        """By code, and no two alike."""
        return told_apart({pupil.code: pupil.name for pupil in self.assignment.tasks})

    @property
    def absent(self) -> list[Pupil]:
        """Who has handed in nothing."""
        return [pupil for pupil in self.assignment.tasks if pupil not in self.rows]

    def total(self, pupil: Pupil) -> float:
        """The pupil's points so far."""
        return round(sum(mark.points or 0 for mark in self.rows[pupil]), 6)

    def mistakes(self) -> list[tuple[str, list[Pupil], list[int]]]:
        """Each named mistake, who made it and in which questions. Most pupils first."""
        names, made = {}, defaultdict(list)
        for mark in self.everything:
            for name in mark.mistakes:
                names[id_of(name)] = name
                made[id_of(name)].append(mark)
        rows = [
            (names[id], list(dict.fromkeys(m.pupil for m in own)), sorted({m.number for m in own}))
            for id, own in made.items()
        ]
        return sorted(rows, key=lambda row: -len(row[1]))


Verdicts = dict[tuple[int, str], Judgement]  # by a task's identity, and what was typed


def mark_all(
    assignment: Assignment,
    handed_in: Mapping[Pupil, Sequence[str]],
    undecided: Container[Place] = (),
    earlier: Marks | None = None,
) -> Marks:
    """Judge each answer that is not as it was `earlier`. The `undecided` are for the teacher."""
    before = earlier.rows if earlier else {}
    known: Verdicts = {}
    rows = {
        pupil: tuple(
            _judged(pupil, tasks, handed_in[pupil], undecided, before.get(pupil, ()), known)
        )
        for pupil, tasks in assignment.tasks.items()
        if pupil in handed_in
    }
    return Marks(assignment, rows)


def _judged(
    pupil: Pupil,
    tasks: Sequence[Task],
    answers: Sequence[str],
    undecided: Container[Place],
    before: Sequence[Mark],
    known: Verdicts,
) -> Iterator[Mark]:
    for number, (task, typed) in enumerate(zip(tasks, answers, strict=True), 1):
        old = before[number - 1] if before else None
        if (pupil, number) in undecided:
            yield Mark(pupil, number, task, typed, ONE_OF_TWO, None)
        elif old and old.task is task and old.typed == typed and old.judged is not ONE_OF_TWO:
            yield old
        else:
            if (id(task), typed) not in known:
                known[id(task), typed] = judge(task, typed)
            yield Mark(pupil, number, task, typed, known[id(task), typed], None)


def judge(task: Task, typed: str) -> Judgement:
    """An answer that is too much for the marker costs no other mark."""
    try:
        return task.judge(typed)
    except (ArithmeticError, RecursionError, MemoryError, ValueError):
        return UNREADABLE


def bare(answer: str) -> str:
    """Without what a spreadsheet may change. Signs stay, since 1:13 and 1/13 are two answers."""
    return "".join(tidy(NOT_IN_XML.sub("", answer)).casefold().replace(",", ".").split())
