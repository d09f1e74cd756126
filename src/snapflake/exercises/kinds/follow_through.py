"""Tells a slip from the later answers that are wrong only because they were worked out from it."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from snapflake._support.wording import in_words
from snapflake.exercises.answers.arithmetic import Unreadable, Value, work_out
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.answers.judging import judge
from snapflake.exercises.answers.notation import tidy

NAME = re.compile(r"\[(.+?)\]")  # in a formula
FOLLOWS = "This follows from an earlier answer that is wrong. Mend that one, and then this."


@dataclass(frozen=True)
class Way:
    """A way to work out one number from others. `rule` says it in words, and gives nothing away."""

    target: str
    sources: Sequence[str]
    work: Callable[[Sequence[Value]], Value]
    rule: str = ""


def adding_up(parts: Sequence[str], whole: str | Value, rule: str) -> Iterator[Way]:
    """The ways that come from parts that add up to a whole, which is a name or a number."""
    if isinstance(whole, str):
        yield Way(whole, parts, sum, rule)
    for part in parts:
        others = [other for other in parts if other != part]
        if isinstance(whole, str):
            yield Way(part, [whole, *others], lambda values: values[0] - sum(values[1:]), rule)
        else:
            yield Way(part, others, lambda values: whole - sum(values), rule)


def by_formulas(formulas: Mapping[str, str], truth: Mapping[str, Value]) -> list[Way]:
    """An author's own ways, such as {"b": "1 - [a]"}. Each must give the right answer."""
    ways = [_by_formula(target, formula) for target, formula in formulas.items()]
    for way in ways:
        check_names("follows", [way.target, *way.sources], truth)
        result = way.work([truth[source] for source in way.sources])
        if not math.isclose(result, truth[way.target], abs_tol=1e-12):
            raise ValueError(f"follows gives {result} for “{way.target}”, not {truth[way.target]}.")
    return ways


def check_names(field: str, names: Sequence[str], known: Mapping[str, object]) -> None:
    """Refuse a name that the task does not have, and list those that it has."""
    for name in names:
        if name not in known:
            listed = in_words(f"“{each}”" for each in known)
            raise ValueError(f"{field} names “{name}”, but the names here are {listed}.")


def follow_through(
    judged: Mapping[str, Judgement],
    typed: Mapping[str, str],
    truth: Mapping[str, Value],
    ways: Sequence[Way],
) -> dict[str, Judgement]:
    """Look again at each wrong answer that has no name, using the pupil's own earlier numbers."""
    theirs = _their_numbers(judged, truth)
    wrong = [name for name in _working_order(judged, ways) if judged[name].verdict == "wrong"]
    slips = [name for name in wrong if judged[name].mistake]
    again = dict(judged)
    for name in wrong:
        if name in slips:
            continue
        for way in ways:
            if way.target != name or not all(source in theirs for source in way.sources):
                continue
            at_fault = [source for source in way.sources if source in wrong]
            if not _gives(way, theirs, typed[name]):
                again[name] = replace(judged[name], reply=way.rule or again[name].reply)
            elif at_fault and all(source in slips for source in at_fault):
                again[name] = replace(judged[name], follows=True, reply=FOLLOWS)
                break
        slips.append(name)
    return again


def _by_formula(target: str, formula: str) -> Way:
    sources = NAME.findall(formula)

    def work(values: Sequence[Value]) -> Value:
        numbers = dict(zip(sources, values, strict=True))
        return work_out(tidy(NAME.sub(lambda name: f"({Fraction(numbers[name[1]])})", formula)))

    return Way(target, sources, work)


def _their_numbers(judged: Mapping[str, Judgement], truth: Mapping[str, Value]) -> dict[str, Value]:
    """The numbers as the pupil has them. An empty or unclear blank has none."""
    numbers = dict(truth)
    for name, judgement in judged.items():
        if judgement.verdict == "wrong" and judgement.value is not None:
            numbers[name] = judgement.value
        elif judgement.verdict != "right":
            del numbers[name]
    return numbers


def _working_order(blanks: Mapping[str, object], ways: Sequence[Way]) -> list[str]:
    """First whatever can be worked out from what is known, and failing that the next blank."""
    order, left = [], list(blanks)
    while left:
        ready = {way.target for way in ways if not set(way.sources) & set(left)}
        order.append(next((name for name in left if name in ready), left[0]))
        left.remove(order[-1])
    return order


def _gives(way: Way, numbers: Mapping[str, Value], typed: str) -> bool:
    try:
        result = way.work([numbers[source] for source in way.sources])
        # Its words were passed over when it was first judged, so they can be again.
        return judge(typed, result, question=f"{typed}?").verdict == "right"
    except (Unreadable, ValueError, OverflowError):  # such as a division by the pupil's 0
        return False
