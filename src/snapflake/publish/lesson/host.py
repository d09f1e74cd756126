"""The host of one learner's lesson page. It makes each panel when the page first uses it.

Beside the messages of `RelayHost`, the page sends {"skip": a gate's id}, {"everything": true or
false}, and {"look": true} when saved work may have changed. Whenever the learner's place changes,
the page gets {"place": {"learner": code, "passed": how many gates, "settled": their ids}}.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from snapflake.publish.lesson.editor import Editor, Result
from snapflake.publish.lesson.plan import Cell, Plan
from snapflake.publish.lesson.running import Outcome, Runner, names_in
from snapflake.widgets.core.panel import Panel
from snapflake.widgets.core.relay import Message, RelayHost


class LessonHost(RelayHost):
    """It runs a learner's own Python only where a cell of the plan has an editor.

    >>> sent = []
    >>> plan = Plan("01-snap", cells=(), gates=("first-call", "four-call-matches"))
    >>> host = LessonHost(plan, getfixture("tmp_path"), sent.append)
    >>> host.receive({"skip": "first-call"})
    >>> sent
    [{'place': {'learner': 'GUEST', 'passed': 1, 'settled': []}}]
    """

    def __init__(
        self,
        plan: Plan,
        folder: Path,
        send: Callable[[Message], object],
        learner: str | None = None,
    ) -> None:
        super().__init__(folder, send, learner)
        self.plan, self.runner = plan, Runner(plan.cells, self._source_of)
        self.shows_everything = False
        self._place: Message = {}

    def receive(self, message: object) -> None:
        with self.hosting():
            match message:
                case {"skip": str(gate)} if gate in self.plan.gates:
                    self._skip(gate)
                case {"everything": bool(is_on)}:
                    self.shows_everything = is_on
                    self._look()
                case {"look": True}:
                    self._look()
                case {"panel": str(name), "message": own} if name not in self.mounted:
                    self.mounted[name] = self.make(name)
                    if own == {"look": True}:
                        self.show(self.mounted[name])
                    else:
                        super().receive(message)
                case _:
                    super().receive(message)
        self._tell_place()

    def show(self, panel: Panel) -> None:
        """The text after a step opens with the step's own picture, before other panels look."""
        super().show(panel)
        self._tell_place()

    def make(self, name: str) -> Panel:
        """The panel for a place on the page."""
        with self.hosting():
            for cell in self.plan.cells:
                if cell.is_widget and name == cell.name:
                    return _panel_for(self.runner.run_once(cell))
                if cell.has_editor and name == cell.editor:
                    return Editor(self._program(cell), cell.source, partial(self._run, cell))
        raise ValueError("That message is for no panel on this page.")

    # The learner's place

    def settled(self) -> list[str]:
        """The steps that are answered or shown, and the predictions that are made."""
        work = self.work()
        done = {name for name, attempt in work.attempts().items() if attempt.is_settled}
        done.update(work.guesses())
        return [gate for gate in self.plan.gates if gate in done]

    def passed(self) -> int:
        """How many gates lie behind the learner: all up to the last that is settled or skipped."""
        behind = {*self.settled(), self.work().places().get(self.plan.lesson)}
        return max((n for n, gate in enumerate(self.plan.gates, 1) if gate in behind), default=0)

    def has_passed(self, step: str) -> bool:
        return self.shows_everything or step in self.plan.gates[: self.passed()]

    def _skip(self, gate: str) -> None:
        if gate not in self.plan.gates[: self.passed()]:
            self.work().save_place(self.plan.lesson, gate)
        self._look()

    def _look(self) -> None:
        self._tell_place()
        for panel in list(self.mounted.values()):
            panel.receive({"look": True})

    def _tell_place(self) -> None:
        if not self.plan.gates:
            return
        place = {"learner": self.work().code, "passed": self.passed(), "settled": self.settled()}
        if place != self._place:
            self._place = place
            self.send({"place": place})

    # The learner's Python

    def function(self, name: str) -> Callable[..., Any] | None:
        """It is taken from its editor as that stands, so nobody need press Run first."""
        for cell in self.plan.cells:
            if cell.has_editor and name in names_in(cell.source).functions:
                if problem := self.runner.run_once(cell).problem:
                    raise ValueError(f"Your code could not be run. {problem}")
                break
        found = self.runner.names.get(name)
        return found if callable(found) else None

    def _run(self, cell: Cell) -> str:
        outcome = self.runner.run(cell)
        if outcome.printed or not outcome.problem:  # or else the last result stays
            self.mount(cell.name, _panel_for(outcome._replace(problem="")))
        return outcome.problem

    def _source_of(self, cell: Cell) -> str:
        if not cell.has_editor:
            return cell.source
        return self.work().programs().get(self._program(cell), cell.source)

    def _program(self, cell: Cell) -> str:
        return f"{self.plan.lesson} {cell.name}"


def _panel_for(outcome: Outcome) -> Panel:
    if isinstance(outcome.value, Panel):
        return outcome.value
    return Result(outcome.printed + outcome.problem, outcome.value)
