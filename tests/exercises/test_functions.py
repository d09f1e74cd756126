"""A function that passes is right: each plausible slip in one must fail its check."""

import inspect
import re
import textwrap
from importlib import import_module

import pytest

from snapflake.exercises import Function, bank
from snapflake.publish.site.bytecode import shown_source
from tests.lessons.reading import LESSONS, cells

FUNCTIONS = [name for name, each in bank.everything().items() if isinstance(each.draw(), Function)]


def written(source, name):
    names = {}
    exec(source, names)
    return names[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_slip_fails(name):
    """A slip is some of the model's code, and what to put in its place."""
    question = bank.everything()[name]
    task = question.draw()
    slips = import_module(f"tests.lessons.checks.lesson_{question.lesson:02}").SLIPS[name]
    assert len(slips) >= 4
    passed = []
    for right, wrong in slips:
        assert right in task.code
        slip = written(task.code.replace(right, wrong), task.name)
        if bank.passes(name, slip):
            passed.append(wrong)
    assert passed == []
    assert task.judge(slip).verdict in ("wrong", "unclear")  # Check tries the same cases


@pytest.mark.slow
def test_a_cell_that_waits_for_a_function_asks_its_check():
    waiting = [
        cell.source
        for path in LESSONS
        for cell in cells(path, "code")
        if "try this again" in cell.source
    ]
    assert len(waiting) >= 7
    for source in waiting:
        [(name, function)] = re.findall(r'if passes\("([\w-]+)", (\w+)\):', source)
        task = bank.everything()[name].draw()
        assert function == task.name and bank.passes(name, task.answer)


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_site_keeps_the_source_of_a_model_answer(name):
    for task in map(bank.everything()[name].draw, range(3)):
        lines = shown_source()[inspect.getfile(task.answer)].splitlines(keepends=True)
        kept = inspect.getblock(lines[task.answer.__code__.co_firstlineno - 1 :])
        assert textwrap.dedent("".join(kept)) == task.code
