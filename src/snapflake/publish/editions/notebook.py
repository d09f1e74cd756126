"""A lesson as a notebook's cells, with the Python that shows each of its blocks."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from itertools import groupby
from textwrap import indent, wrap

from nbformat import NotebookNode, from_dict

from snapflake import snap
from snapflake.course.catalogue import lessons
from snapflake.course.model import (
    Ask,
    Block,
    Code,
    Demonstration,
    Edition,
    Finish,
    Heading,
    Lesson,
    Text,
    Widget,
)
from snapflake.exercises.questions import Forecast
from snapflake.publish.editions.folding import fold
from snapflake.widgets import explorers

HOW_TO_START = "To start, choose **Run ▸ Run All Cells** from the menu."


def cells_of(lesson: Lesson, edition: Edition) -> list[NotebookNode]:
    """A code cell has its block's id, and a cell of text is named after the code above it."""
    opening = Text((f"# {lesson.heading}\n\n{lesson.summary}\n\n{HOW_TO_START}",))
    blocks = [opening, *lesson.blocks(edition), *_link_to_next(lesson)]
    cells: list[NotebookNode] = []
    for is_code, run in groupby(blocks, key=lambda block: bool(block.id)):
        if is_code:
            cells += [_code_cell(block, lesson, edition) for block in run]
        else:
            id = f"below-{cells[-1].id}" if cells else "title"
            source = _markdown(run, edition)
            cells.append(node(cell_type="markdown", id=id, source=source, metadata={}))
    return cells


def node(**fields: object) -> NotebookNode:
    """A cell or an output. nbformat's makers validate each, far more slowly than a whole file."""
    made: NotebookNode = from_dict(fields)
    return made


def _markdown(blocks: Iterable[Block], edition: Edition) -> str:
    return "\n\n".join(each.words(edition) for each in blocks if isinstance(each, Text | Heading))


def _link_to_next(lesson: Lesson) -> list[Text]:
    later = [each for each in lessons().values() if each.number > lesson.number]
    return [Text((f"Next: [{each.heading}]({each.name}.ipynb)",)) for each in later[:1]]


def _code_cell(block: Block, lesson: Lesson, edition: Edition) -> NotebookNode:
    cell = node(cell_type="code", id=block.id, metadata={}, execution_count=None, outputs=[])
    cell.source = source_of(block, edition)
    if label := _label(block, hides_code=edition == "pupil" and not lesson.shows_code):
        fold(cell, label)
    if edition == "pupil" and (isinstance(block, Ask) or block.id == "start"):
        cell.metadata["editable"] = False
    return cell


def _label(block: Block, hides_code: bool) -> str:
    """What its code is folded under, if it is. The titles in what waits would tell too soon."""
    match block:
        case Ask(Forecast()):
            return "Your guess"
        case Ask():
            return "Your turn"
        case Widget("Start"):
            return "Start here"
        case Widget("Deck"):
            return "Try it"
        case Widget("Finish"):
            return "What you found"
        case Widget(called="") | Text():
            return "Have a look"
        case Demonstration(is_to_change=False) if hides_code or block.after:
            return "See how the computer does it"
    return ""


def source_of(block: Block, edition: Edition) -> str:
    """Its cell's code. A widget's has its own imports, so that it can be run by itself."""
    if isinstance(block, Code):
        return block.source
    imports, call = call_of(block, edition)
    return "\n".join([*imports, "", call])


def call_of(block: Block, edition: Edition) -> tuple[list[str], str]:
    """The imports that a widget's cell needs, and the rest of it.

    >>> call_of(Widget("SnapStepper", (snap.Rules(6),), {"seed": 9}), "pupil")[1]
    'SnapStepper(snap.Rules(players=6), seed=9)'
    """
    names, imports = ["After"] if block.after else [], []
    match block:
        case Ask(question):
            names.append("Prediction" if isinstance(question, Forecast) else "QuestionBox")
            call = f'{names[-1]}("{block.id}")'
        case Text():
            words = indent(f'"""\n{block.words(edition)}\n"""', "    ")
            call = f'After(\n    "{block.after}",\n{words},\n)'
        case Widget(name, arguments, options, called=called):
            names.append(name)
            given = [*map(_written, arguments), *(f"{k}={_written(v)}" for k, v in options.items())]
            call = f"{name}({', '.join(given)})"
            call = f'After("{block.after}", {call})' if block.after else call
            call = _finish_in_lines(block) if isinstance(block, Finish) else call
            call = f"{called} = {call}\n{called}" if called else call
            if any(isinstance(each, snap.Rules) for each in arguments):
                imports.append("from snapflake import snap")
    for package, is_explorer in (("widgets", False), ("widgets.explorers", True)):
        if own := [name for name in names if (name in explorers.__all__) == is_explorer]:
            imports.append(f"from snapflake.{package} import {', '.join(own)}")
    return imports, call


def _finish_in_lines(finish: Finish) -> str:
    """Its idea is too long for one line, so it is laid out as the formatter would have it."""
    idea = "\n".join(map(_written, wrap(finish.idea, 89, drop_whitespace=False)))
    given = [idea, *(f"{name}={_written(value)}" for name, value in finish.options.items())]
    inside = indent("".join(f"{each},\n" for each in given), " " * 8)
    return f'After(\n    "{finish.after}",\n    Finish(\n{inside}    ),\n)'


def _written(argument: object) -> str:
    if isinstance(argument, snap.Rules):
        usual = asdict(snap.Rules()) | {"players": None}
        own = (f"{k}={_written(v)}" for k, v in asdict(argument).items() if v != usual[k])
        return f"snap.Rules({', '.join(own)})"
    if isinstance(argument, str | list):
        return json.dumps(argument, ensure_ascii=False)
    return repr(argument)
