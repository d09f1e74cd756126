"""A lesson as a live class has it: sections that are sent one by one, and no pupil's Python."""

import ast
import builtins
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from markupsafe import Markup

from snapflake._support.markup import join
from snapflake._support.templates import fill
from snapflake.classroom.tallies.experiments import STRAIGHT_DEALS, Experiment, experiment_named
from snapflake.exercises import bank
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.questions import Guess
from snapflake.publish.editions.course import Course, lesson_number
from snapflake.publish.editions.folding import plain_widget
from snapflake.publish.editions.links import relink
from snapflake.publish.lesson.planning import Code, Section, read_lesson
from snapflake.publish.lesson.rendering import code_html
from snapflake.publish.lesson.running import names_in, value_of
from snapflake.publish.live import own_sample
from snapflake.publish.live.samples import Simulation, simulation_in
from snapflake.widgets.core.host import Host

PART = "publish/live/templates/part.html"
LEFT_OUT = ("Start", "Progress")  # they are about files and codes, which the room sees to


@dataclass(frozen=True)
class Cards:
    """What groups count with real cards, and the events that can be charted."""

    experiment: Experiment
    events: tuple[str, ...]


@dataclass(frozen=True)
class Stop:
    """A panel whose results are pooled. The teacher's and the pupils' pages call it a step."""

    name: str
    number: int
    section: int
    kind: Literal["prediction", "question", "cards", "simulation"]
    text: str
    about: Any  # its Guess, Task, Cards or Simulation

    @property
    def stages(self) -> int:
        """How many times it can be revealed further. Some simulations have no exact value."""
        return 1 if self.kind == "simulation" and self.about.truth is None else 2


@dataclass
class Stretch:
    """A section's HTML, with an empty place for each panel. It opens after `needs` gates."""

    needs: int
    html: Markup = field(default_factory=Markup)
    panels: list[str] = field(default_factory=list)


@dataclass
class LivePlan:
    """`sources` has each panel's code, and `afters` the step and pictures of any plain After."""

    name: str
    title: str = ""
    stretches: list[Stretch] = field(default_factory=list)
    gates: list[str] = field(default_factory=list)
    stops: dict[str, Stop] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    afters: dict[str, tuple[str, list[Markup]]] = field(default_factory=dict)
    python_steps: set[str] = field(default_factory=set)  # which are not offered

    @cached_property
    def section_of(self) -> dict[str, int]:
        """By a panel's name."""
        return {name: n for n, each in enumerate(self.stretches) for name in each.panels}


def lesson_named(course: Course, typed: str) -> str:
    """The notebook that is meant by a lesson's number or its file's name.

    >>> lesson_named(Course.installed(), "2")
    'notebooks/02-snap-frequencies.ipynb'
    """
    lessons = [source for source in course.notebooks() if lesson_number(source) is not None]
    for source in lessons:
        is_numbered = typed.isdecimal() and int(typed) == lesson_number(source)
        if is_numbered or Path(typed).stem == Path(source).stem:
            return source
    first, last = lesson_number(lessons[0]), lesson_number(lessons[-1])
    raise ValueError(f"There is no lesson “{typed[:40]}”. Give a number from {first} to {last}.")


@cache
def live_plan(course: Course, source: str) -> LivePlan:
    """The plan of a lesson. Its links become plain words, since nothing else is served."""
    plan, notebook = LivePlan(Path(source).stem), course.notebook(source, "pupil")
    plan.title = notebook.cells[0].source.partition("\n")[0].removeprefix("# ")
    lesson = read_lesson(plan.name, notebook, partial(relink, source=source, places={}))
    with TemporaryDirectory() as empty, Host(Path(empty)).hosting():
        for section in lesson.sections:
            _add_section(plan, section)
    return plan


def _add_section(plan: LivePlan, section: Section) -> None:
    stretch = Stretch(needs=len(plan.gates))
    plan.stretches.append(stretch)
    parts = (_add_code(plan, part) if isinstance(part, Code) else part for part in section.parts)
    stretch.html = join(parts)
    if section.gate in stretch.panels:
        plan.gates.append(section.gate)
    elif section.gate:
        plan.python_steps.add(section.gate)


def _add_code(plan: LivePlan, code: Code) -> Markup:
    """Note what the cell needs, and give what stands for it on the page."""
    name, source, calls = code.cell.name, code.cell.source, _calls_in(code.cell.source)
    part = partial(fill, PART, panel="", stored="", code="")
    waits_for = ast.literal_eval(calls["After"].args[0]) if "After" in calls else ""
    if plain_widget(source) in LEFT_OUT:
        return Markup()
    if code.is_answer and code.stored and waits_for in (*plan.gates, *plan.python_steps):
        return part(stored=code.stored)
    if not (code.cell.is_widget or waits_for):
        return part(stored=code.stored, code=code_html(source) if code.is_in_sight else "")
    if _is_python(code.asks) or _needs_other_cells(source):
        return part()
    if "TallyBoard" in calls:
        cards = _cards(calls["TallyBoard"])
        _add_stop(plan, name, "cards", cards.experiment.title, cards)
    elif code.asks in bank.predictions():
        guess: Guess = bank.predictions()[code.asks].make()
        _ = guess.answer  # worked out now, so that the class never waits for it
        _add_stop(plan, name, "prediction", guess.text, guess)
    elif code.asks:
        _add_stop(plan, name, "question", task_of(code.asks).text, task_of(code.asks))
    else:
        _add_widget(plan, name, source)
    place = _add_place(plan, name, source)
    if "BellCurve" in calls:  # which is worked out exactly, and so has nothing to pool
        _add_widget(plan, f"{name}-sample", own_sample.SOURCE)
        place += _add_place(plan, f"{name}-sample", own_sample.SOURCE)
    return place


def _add_place(plan: LivePlan, name: str, source: str) -> Markup:
    plan.sources[name] = source
    plan.stretches[-1].panels.append(name)
    return fill(PART, panel=name, stop=plan.stops.get(name))


def _add_widget(plan: LivePlan, name: str, source: str) -> None:
    """It is made once now. So a chart is drawn only once, and no pupil waits for an import."""
    panel = value_of(source, {})
    widget = getattr(panel, "widget", panel)
    if widget is None:
        plan.afters[name] = panel.step.id, panel.pictures
    elif simulation := simulation_in(widget):
        _add_stop(plan, name, "simulation", widget.label, simulation)


def _add_stop(
    plan: LivePlan, name: str, kind: Any, text: str, about: Guess | Task | Cards | Simulation
) -> None:
    plan.stops[name] = Stop(name, len(plan.stops) + 1, len(plan.stretches) - 1, kind, text, about)


@lru_cache(maxsize=2_000)
def task_of(question: str, seed: int = 0) -> Task:
    """The whole class starts on the numbers of seed 0."""
    return bank.everything()[question].draw(seed)


@lru_cache(maxsize=2_000)
def seed_after(question: str, seed: int) -> int | None:
    return bank.everything()[question].next_seed(seed)


def _is_python(asks: str) -> bool:
    return asks in bank.everything() and task_of(asks).asked().kind == "function"


def _needs_other_cells(source: str) -> bool:
    return bool(names_in(source).needs - vars(builtins).keys())


def _calls_in(source: str) -> dict[str, ast.Call]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return {ast.unparse(call.func): call for call in calls}


def _cards(board: ast.Call) -> Cards:
    """What a TallyBoard(...) in the lesson would have charted."""
    given = {each.arg: ast.literal_eval(each.value) for each in board.keywords}
    key = ast.literal_eval(board.args[0]) if board.args else STRAIGHT_DEALS.key
    experiment = experiment_named(given.get("experiment", key))
    first = given.get("count") or next(iter(experiment.events))
    others = [event for event in experiment.events if event != first and given.get("menu", True)]
    return Cards(experiment, (first, *others))
