"""A term's homework on the site: asks for the pupil's code, and lists their sets."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from snapflake._support.checks import whole_number
from snapflake._support.storage import Data, Format, Store
from snapflake._support.templates import fill
from snapflake._support.wording import counted
from snapflake.classroom.homework.assignment import Pupil
from snapflake.classroom.homework.register import Register
from snapflake.exercises.handout import Handout
from snapflake.publish.lesson.editor import Result
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.core.panel import Panel
from snapflake.widgets.core.relay import RelayHost
from snapflake.widgets.questions.homework_sheet import HomeworkSheet, sheet_name
from snapflake.work.codes import GUEST, read_code


def _check_turn(data: Data) -> None:
    if data:
        read_code(data["code"])
        for answers in data["before"].values():
            dict(answers)


# Whose homework is open, what they had answered when their code was given, and who was then
# the learner in the lessons.
TURN = Format("snapflake-homework-turn", 1, _check_turn)


class Row(NamedTuple):
    """One set, and how many of its questions are answered."""

    handout: Handout
    answered: int


class TermsSheet(HomeworkSheet):
    """Each set's download has a name of its own, so that the right one is handed in."""

    def file_name(self) -> str:
        title = "-".join(re.findall(r"\w+", self.handout.title.lower()))[:40]
        return f"answers-{self.work.code}-{title}.json"


class Shelf(Panel):
    """`fetch` gives the texts of a code's handouts, the newest last. A sheet opens below this."""

    shows_saved_work = True
    host: RelayHost

    def __init__(self, codes: Sequence[str], fetch: Callable[[str], list[str]]) -> None:
        self.register, self.fetch = Register(map(Pupil, codes)), fetch
        self.turn = Store(self.host.folder / "homework-turn.json", TURN)
        self.code, self.handouts, self.chosen = "", list[Handout](), 0
        self.catch_up()
        super().__init__("Your homework")

    def catch_up(self) -> None:
        code = self._whose_turn()
        if code != self.code:
            self.handouts = self._handouts_of(code)[::-1] if code else []
            self.code = code
            self._open(0)

    def _whose_turn(self) -> str:
        """Nobody's, if somebody else has since given their code in a lesson."""
        turn, learner = self.turn.read(), self.host.work().code
        pupil = self.register.coded(turn.get("code", ""))
        is_same = learner == turn.get("learner", learner) or self.register.coded(learner) == pupil
        return pupil.code if pupil and is_same else ""

    def render(self) -> str:
        rows = [Row(handout, len(self._answers(handout.assignment))) for handout in self.handouts]
        learner = self.host.work().code
        return fill(
            "publish/site/templates/shelf.html",
            code=self.code,
            rows=rows,
            chosen=self.chosen,
            suggested="" if learner == GUEST or not self.register.coded(learner) else learner,
        )

    def announce(self) -> str:
        return f"{self.handouts[self.chosen].title} is open, for {self.code}." if self.code else ""

    @action
    def on_enter(self, fields: Fields) -> None:
        typed = fields.get("code", "").strip()
        pupil = self.register.coded(typed)
        if not pupil:
            raise ValueError(
                f"There is no homework for the code “{typed[:40]}”. Check it and try again."
            )
        if pupil.code == self.code:
            return
        work, handouts = self.host.work(pupil.code), self._handouts_of(pupil.code)
        before = {each.assignment: work.homework(each.assignment) for each in handouts}
        with self.turn.editing() as turn:
            turn.update(code=pupil.code, before=before, learner=self.host.work().code)
        self.catch_up()

    @action
    def on_choose(self, row: int) -> None:
        self._open(whole_number("row", row, 0, len(self.handouts) - 1))

    @action
    def on_change_code(self) -> None:
        changed = sum(map(len, self._changes().values()))
        if not changed:
            self._end_turn()
            return
        self.ask(
            f"You have typed {counted(changed, 'answer')} as {self.code} since you gave that code. "
            "Was it the wrong code?",
            {
                "No, it is somebody else’s turn": self._end_turn,
                "Yes, take my answers out": self._take_out,
                f"Stay as {self.code}": None,
            },
        )

    def turn_to(self, sheet: str) -> None:
        """Open the sheet of this name. What was typed just before a reload may be for any."""
        for row, handout in enumerate(self.handouts):
            if sheet_name(handout) == sheet and row != self.chosen:
                self.do("choose", row)

    def _handouts_of(self, code: str) -> list[Handout]:
        try:
            texts = self.fetch(code)
        except Exception as error:  # whatever JavaScript threw
            raise ValueError(f"{code}’s homework could not be fetched. Are you online?") from error
        return [Handout.from_text(text) for text in texts]

    def _open(self, row: int) -> None:
        self.chosen = row
        sheet = TermsSheet(self.handouts[row].as_text()) if self.handouts else Result("")
        self.host.mount("sheet", sheet)

    def _answers(self, assignment: str) -> dict[str, str]:
        saved = self.host.work(self.code).homework(assignment)
        return {number: typed for number, typed in saved.items() if typed}

    def _changes(self) -> dict[str, dict[str, str]]:
        """For each set, what stood in the answers that have changed during this turn."""
        before, changes = self.turn.read().get("before", {}), {}
        for assignment in (handout.assignment for handout in self.handouts):
            old, new = before.get(assignment, {}), self.host.work(self.code).homework(assignment)
            changes[assignment] = {n: old.get(n, "") for n in new if new[n] != old.get(n, "")}
        return changes

    def _take_out(self) -> None:
        for assignment, old in self._changes().items():
            if old:
                self.host.work(self.code).put_back_homework(assignment, old)
        self._end_turn()

    def _end_turn(self) -> None:
        self.turn.path.unlink(missing_ok=True)
        self.catch_up()
