"""A term's homework on the site: lists the sets of whoever is here, or asks for their code."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snapflake._support.checks import whole_number
from snapflake.classroom.homework.assignment import Pupil
from snapflake.classroom.homework.register import Register
from snapflake.exercises.handout import Handout
from snapflake.publish.lesson.editor import Result
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.core.relay import RelayHost
from snapflake.widgets.questions.homework_sheet import HomeworkSheet, sheet_name
from snapflake.widgets.questions.work_panel import WorkPanel
from snapflake.work.codes import loose_code, read_code

OPEN_SET = "the open set"  # a draft: the ids of the newest set, and of the one that was chosen


class Row(NamedTuple):
    """One set, and how many of its questions are answered."""

    handout: Handout
    answered: int


class ShelfSheet(HomeworkSheet):
    asks_who = False  # the shelf above it does


class Shelf(WorkPanel):
    """`fetch` gives the texts of a code's handouts, the newest last. A sheet opens below this."""

    templates = "publish/site/templates"
    leads_on = False
    before_arriving = (*WorkPanel.before_arriving, "enter")
    host: RelayHost

    def __init__(self, codes: Sequence[str], fetch: Callable[[str], list[str]]) -> None:
        self.register, self.fetch = Register(map(Pupil, codes)), fetch
        self.code, self.handouts, self.chosen = "", list[Handout](), 0
        self.unfetched = ""
        super().__init__("Your homework")

    def load(self) -> None:
        pupil = self.register.coded(self.work.code)
        is_known = pupil and loose_code(pupil.code) == loose_code(self.work.code)
        self.code = pupil.code if pupil and is_known else ""
        self.handouts = self._handouts_of(self.code)[::-1]
        self._open(self._row_last_chosen())

    def render(self) -> str:
        rows = [Row(each, self._count_answered(each.assignment)) for each in self.handouts]
        return self.fill("shelf.html", rows=rows)

    def stand_in(self) -> str:
        return ""  # the page asks who is here

    def announce(self) -> str:
        if self.handouts and not self.opened:
            return f"{self.handouts[self.chosen].title} is open, for {self.code}."
        return self.said

    @action
    def on_enter(self, fields: Fields) -> None:
        typed = fields.get("code", "").strip()
        if not self.register.coded(typed):
            raise ValueError(
                f"There is no homework for the code “{typed[:40]}”. Check it and try again."
            )
        self.switch_to(self._code_in(fields), may_be_renamed=not self.code)

    def _code_in(self, fields: Fields) -> str:
        pupil = self.register.coded(fields.get("code", ""))
        return super()._code_in({"code": read_code(pupil.code)} if pupil else fields)

    @action
    def on_choose(self, row: int) -> None:
        self._open(whole_number("row", row, 0, len(self.handouts) - 1))
        with self.adding():
            ids = (self.handouts[place].assignment for place in (0, row))
            self.work.save_draft(OPEN_SET, " ".join(ids))

    def turn_to(self, sheet: str) -> None:
        """Open the sheet of this name. What was typed just before a reload may be for any."""
        for row, handout in enumerate(self.handouts):
            if sheet_name(handout) == sheet and row != self.chosen:
                self.do("choose", row)

    def _row_last_chosen(self) -> int:
        """Once there is a newer set, that one opens instead."""
        newest, _, chosen = self.work.draft(OPEN_SET).partition(" ")
        ids = [handout.assignment for handout in self.handouts]
        return ids.index(chosen) if ids[:1] == [newest] and chosen in ids else 0

    def _handouts_of(self, code: str) -> list[Handout]:
        try:
            texts, self.unfetched = self.fetch(code) if code else [], ""
        except Exception:  # whatever JavaScript threw
            texts, self.unfetched = [], f"{code}’s homework could not be fetched."
        return [Handout.from_text(text) for text in texts]

    def _open(self, row: int) -> None:
        self.chosen = row
        with self.host.hosting():
            sheet = ShelfSheet(self.handouts[row].as_text()) if self.handouts else Result("")
        self.host.mount("sheet", sheet)

    def _count_answered(self, assignment: str) -> int:
        return sum(map(bool, self.work.homework(assignment).values()))
