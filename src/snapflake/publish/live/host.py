"""The host of one pupil's page. It sends each section when it is due, and not before.

Beside the messages of `RelayHost`, the page gets {"section": its number, "html": ...} and
{"place": {"open": how many sections, "done": how many gates, "is_held": ..., "is_at_end": ...}}.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from snapflake.publish.live.panels import ClassPrediction, ClassQuestion, TallyForm
from snapflake.publish.live.plan import LivePlan, Stop, made
from snapflake.publish.live.state import State
from snapflake.publish.live.work import ClassBinder, LiveWork
from snapflake.widgets.core.panel import Panel
from snapflake.widgets.core.relay import Message, RelayHost
from snapflake.widgets.questions.after import After
from snapflake.widgets.questions.work_panel import WorkPanel

# Not those that open something early, change the learner, or take a file.
WORK_ACTIONS = ("draft", "check", "hint", "help", "show", "another", "guess", "send", "reply")


class PupilHost(RelayHost):
    """`state` gives the room's state as it is now. What is to be sent gathers in `outbox`."""

    def __init__(
        self, plan: LivePlan, folder: Path, code: str, seed: int, state: Callable[[], State]
    ) -> None:
        self.outbox: list[Message] = []
        super().__init__(folder, self.outbox.append, code)
        self.plan, self.seed, self.state = plan, seed, state
        self.own = LiveWork(code, ClassBinder(folder))
        self.settled = {gate for gate in plan.gates if self.is_done(plan.stops[gate])}
        self.last_used = ""  # a step's name
        self._sent = 0  # how many sections the page has
        self._place: Message = {"open": 0}

    def work(self) -> LiveWork:
        return self.own

    # What is due

    def passed(self) -> int:
        """How many gates lie behind the pupil, or behind the step that the class was brought to."""
        own = self.plan.gates.passed(self.settled.__contains__)
        brought_to = self.plan.stops.get(self.state().brought_to)
        least = self.plan.stretches[brought_to.section].needs if brought_to else 0
        return max(least, own)

    def has_passed(self, step: str) -> bool:
        return self.plan.gates.has_passed(step, self.passed())

    def reached(self) -> int:
        """How many sections would be open if the class were not held."""
        passed = self.passed()
        return sum(stretch.needs <= passed for stretch in self.plan.stretches)

    def due(self) -> int:
        """How many sections are open."""
        held_at = self.plan.stops.get(self.state().held_at)
        return min(self.reached(), held_at.section + 1) if held_at else self.reached()

    def is_done(self, stop: Stop) -> bool:
        """A question is done when it is answered rightly or shown, and the rest once given."""
        if stop.kind == "question":
            return self.own.is_settled(stop.name)
        return self.own.has_given(stop.name)

    # Messages

    def greet(self, sections: int) -> None:
        """Bring up to date a page that has just connected, and already has so many sections."""
        self._sent, self._place = sections, {"open": 0}
        self.follow()

    def follow(self) -> None:
        """Send what has become due, and what the teacher has changed."""
        due = self.due()
        place = {
            "open": due,
            "done": len(self.settled),
            "is_held": due < self.reached(),
            "is_at_end": due == len(self.plan.stretches),
        }
        for panel in self.mounted.values():
            is_shut = isinstance(panel, After) and not panel.is_open
            if is_shut or isinstance(panel, ClassPrediction | TallyForm):
                panel.receive({"look": True})
        for number in range(self._place["open"], due):
            self._send_section(number)
        if place != self._place:
            self._place = place
            self.send({"place": place})

    def receive(self, message: object) -> None:
        """A message that our own page would never send is a ValueError."""
        match message:
            case {"panel": str(name), "message": dict(own)} if name in self.plan.section_of:
                if name in self.mounted and self.plan.section_of[name] < self.due():
                    self._act(name, own)  # or else the class has just been held before it
            case _:
                raise ValueError("That message is for no panel on this page.")

    def show(self, panel: Panel) -> None:
        """Nobody else saves this pupil's work, so the page need never ask a panel to look again."""
        panel.shown["shows_saved_work"] = False
        super().show(panel)

    def _act(self, name: str, message: Message) -> None:
        panel, deed = self.mounted[name], str(message.get("action", "")).partition(" ")[0]
        is_offered = deed in WORK_ACTIONS if isinstance(panel, WorkPanel) else deed != "open_anyway"
        if not is_offered:
            raise ValueError("That is not offered in a live class.")
        super().receive({"panel": name, "message": message})
        if deed and name in self.plan.stops:
            self.last_used = name
            self._note_sample(self.plan.stops[name])
            if name in self.plan.gates and self.is_done(self.plan.stops[name]):
                self.settled = self.settled | {name}
            self.follow()

    def _send_section(self, number: int) -> None:
        stretch = self.plan.stretches[number]
        if number >= self._sent:
            self.send({"section": number, "html": stretch.html})
            self._sent = number + 1
        for name in stretch.panels:
            if name in self.mounted:
                self.show(self.mounted[name])
                continue
            with self.hosting():
                self.mount(name, self._make(name))
            if name in self.plan.stops and not self.own.sample(name):
                self._note_sample(self.plan.stops[name])

    # Panels

    def _make(self, name: str) -> Any:
        match stop := self.plan.stops.get(name):
            case Stop(kind="question"):
                return ClassQuestion(name)
            case Stop(kind="prediction"):
                return ClassPrediction(name)
            case Stop(kind="cards"):
                return TallyForm(name, stop.about.experiment)
        widget = self.plan.widgets[name]
        panel = made(widget, seed=self.seed) if widget.pool else made(widget)
        return After(widget.after, panel) if widget.after else panel

    def _note_sample(self, stop: Stop) -> None:
        if stop.kind == "simulation":
            panel: Panel = self.mounted[stop.name]
            if estimate := stop.about.estimate(panel.inner or panel):
                self.own.save_sample(stop.name, estimate)
