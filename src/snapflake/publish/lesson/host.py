"""The host of one learner's lesson page. It makes each panel when the page first uses it.

Beside the messages of `RelayHost`, the page sends {"skip": a gate's id}, and {"look": true} when
saved work may have changed. It gets these, whenever they change:

- {"place": {"learner": code, "settled": the ids of those gates, "skipped": ..., ...}}
- {"done": {"learner": code, "episodes": the ids of those that are done, in any lesson}}
- those of `Presence`, once it has asked for the panel WELCOME
- {"go": a lesson and a step to carry on from}, and {"unsaved": why a skip was not saved}
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from snapflake.course.catalogue import episodes
from snapflake.exercises import bank
from snapflake.exercises.place import Place
from snapflake.publish.lesson.editor import Editor, Result
from snapflake.publish.lesson.plan import Cell, Plan
from snapflake.publish.lesson.presence import Presence
from snapflake.publish.lesson.running import Outcome, Runner, names_in
from snapflake.publish.lesson.welcome import Welcome
from snapflake.widgets.core.panel import Panel
from snapflake.widgets.core.relay import Message, RelayHost

WELCOME = "who"


class LessonHost(RelayHost):
    """It runs a learner's own Python only where a cell of the plan has an editor.

    >>> from snapflake.exercises.place import Gates
    >>> sent = []
    >>> plan = Plan("01-snap", cells=(), gates=Gates(["first-call", "four-call-matches"]))
    >>> host = LessonHost(plan, getfixture("tmp_path"), sent.append)
    >>> host.receive({"skip": "first-call"})
    >>> sent[0]["place"]["skipped"]
    ['first-call']
    """

    def __init__(
        self,
        plan: Plan,
        folder: Path,
        send: Callable[[Message], object],
        learner: str | None = None,
        started: int | None = None,
    ) -> None:
        super().__init__(folder, send, learner)
        self.plan, self.runner = plan, Runner(plan.cells, self._source_of)
        self.leads_on = True  # may "Carry on" take the learner away, to their place?
        self._started = started
        self._told: Message = {}  # the last message of each kind
        self._placed = ("", -1)  # whose place was last worked out, and after how many changes
        self._code: str | None = None  # of the learner whose results and functions these are
        self._presence = Presence()

    def started(self) -> int:
        return super().started() if self._started is None else self._started

    def receive(self, message: object) -> None:
        with self.hosting():
            self._follow_learner()
            match message:
                case {"skip": str(gate)} if gate in self.plan.gates:
                    self._skip(gate)
                case {"look": True}:
                    self._look()
                case {"panel": str(name), "message": own} if name not in self.mounted:
                    panel = self.make(name)
                    panel.look()  # a game takes up what was saved only when it is looked at
                    self.mounted[name] = panel
                    if own == {"look": True}:
                        self.show(panel)
                    else:
                        super().receive(message)
                case _:
                    super().receive(message)
            self._follow_learner()
        self._tell_place()

    def show(self, panel: Panel) -> None:
        """The text after a step opens with the step's own picture, before other panels look."""
        self._tell_here()  # first, or a pupil who left at once would leave an old note behind
        super().show(panel)
        self._tell_place()

    def make(self, name: str) -> Panel:
        """The panel for a place on the page."""
        with self.hosting():
            if name == WELCOME:
                return Welcome(self._lesson() if self.leads_on else None)
            for cell in self.plan.cells:
                if cell.is_widget and name == cell.name:
                    return _panel_for(self.runner.run_once(cell))
                if cell.has_editor and name == cell.editor:
                    return Editor(self._program(cell), cell.source, partial(self._run, cell))
        raise ValueError("That message is for no panel on this page.")

    # Who is here

    def _follow_learner(self) -> None:
        """Nothing that one learner's code made or showed is left for the next."""
        if not (WELCOME in self.mounted or any(cell.has_editor for cell in self.plan.cells)):
            return
        before, self._code = self._code, self.work().code
        if before not in (None, self._code):
            self.runner = Runner(self.plan.cells, self._source_of)
            for cell in self.plan.cells:
                if not cell.is_widget and cell.name in self.mounted:
                    self.close(self.mounted.pop(cell.name))
                    self.send({"panel": cell.name, "is_put_back": True})
            self._look()
        self._tell_here()

    def _tell_here(self) -> None:
        if WELCOME in self.mounted and self.device:
            for message in self._presence.news(self.device):
                self.send(message)

    def go_to(self, panel: Panel, place: Place) -> None:
        self._follow_learner()
        self._tell_place()
        self.send({"go": {"lesson": place.lesson, "step": place.id}})

    def _tell(self, kind: str, news: Message) -> None:
        if news != self._told.get(kind):
            self._told[kind] = news
            self.send({kind: news})

    # The learner's place

    def has_passed(self, step: str) -> bool:
        """A lesson's page hides whatever is not yet due, so no panel on it need wait as well."""
        return bool(self.plan.gates)

    def _lesson(self) -> int | None:
        """Its number, if the page is a lesson."""
        gates = self.plan.gates
        lessons = bank.steps_by_lesson().items() if gates else ()
        return next((number for number, steps in lessons if gates[0] in steps), None)

    def _skip(self, gate: str) -> None:
        work = self.work()
        if not work.code:
            self.send({"unsaved": "That skip was not saved. Say who is here first."})
        elif not (work.is_settled(gate) or work.has_skipped(gate)):
            work.add("skip", gate)
            try:
                work.save()
            except (OSError, ValueError) as error:
                self.send({"unsaved": f"That skip was not saved. {error}"})

    def _look(self) -> None:
        self._tell_place()
        for panel in list(self.mounted.values()):
            panel.receive({"look": True})

    def _tell_place(self) -> None:
        if not (gates := self.plan.gates):
            return
        work = self.work()
        before, self._placed = self._placed, (work.code, work.binder.changes)
        if before == self._placed:
            return
        place = {
            "learner": work.code,
            "settled": list(filter(work.is_settled, gates)),
            "skipped": list(filter(work.has_skipped, gates)),
            "step": min(gates.passed_in(work) + 1, len(gates)),
            "is_latest": work.last_id in gates,
        }
        self._tell("place", place)
        done = [id for id, episode in episodes().items() if episode.is_done(work)]
        self._tell("done", {"learner": work.code, "episodes": done})

    # The learner's Python

    def function(self, name: str) -> Callable[..., Any] | None:
        """It is taken from its editor as that stands, so nobody need press Run first."""
        lesson = ""
        for cell in self.plan.cells:
            if cell.has_editor and name in names_in(cell.source).functions:
                if problem := self.runner.run_once(cell).problem:
                    raise ValueError(f"Your code could not be run. {problem}")
                lesson = cell.lesson
                break
        found = self.runner.names[lesson].get(name)
        return found if callable(found) else None

    def _run(self, cell: Cell) -> str:
        outcome = self.runner.run(cell)
        if outcome.printed or not outcome.problem:  # or else the last result stays
            self.mount(cell.name, _panel_for(outcome._replace(problem="")))
        return outcome.problem

    def _source_of(self, cell: Cell) -> str:
        own = self.work().program(self._program(cell)) if cell.has_editor else None
        return cell.source if own is None else own

    def _program(self, cell: Cell) -> str:
        return cell.name if cell.lesson else f"{self.plan.lesson} {cell.name}"


def _panel_for(outcome: Outcome) -> Panel:
    if isinstance(outcome.value, Panel):
        return outcome.value
    return Result(outcome.printed + outcome.problem, outcome.value)
