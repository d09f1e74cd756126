"""Easier things for whoever is stuck: the task in smaller steps, or a worked twin of it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from snapflake._support.wording import in_words
from snapflake.exercises.answers.calculations import DIGITS, TERM, compact, split_at, value_of
from snapflake.exercises.answers.slips import DECIMAL, FRACTION, tops_and_bottoms
from snapflake.exercises.kinds.choice import Choice
from snapflake.exercises.kinds.function import Function
from snapflake.exercises.kinds.number import Number, comes_to, shown
from snapflake.exercises.kinds.parts import Parts
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.questions import MOST_LOOKS, Question

MOST_STEPS = 5
BY_HAND = 10_000  # a larger product is for a calculator
FAR_ON = 5_000  # from a seed to its twin's, which "Another like this" does not soon reach
MOST_TWINS = 8  # that are looked at
PIECES = {1: "tenths", 2: "hundredths", 3: "thousandths"}  # by the digits after the point
# In these the counts depend on the way of working, so another right way would be marked wrong.
NOT_ONLY_COUNTING = r"[×!^²³]|C\("
SENTENCE_END = r"\n|(?<=\.) +"

Steps = Iterator[Number]


def smaller_steps(task: Task) -> Sequence[Task]:
    """The author's or, without those, the steps of the counting or calculation that it needs.

    >>> for each in smaller_steps(Number(text="P?", answer="1/6", calculation="4/9 × 3/8")):
    ...     print(each.text)
    You need 4/9 × 3/8. Multiply the tops: what is 4 × 3?
    Multiply the bottoms: what is 9 × 8?
    """
    if task.smaller or not isinstance(task, Number):
        return task.smaller
    if counts := _counts_in(task):
        return list(_counting(*counts, task.solution))
    if not task.calculations:
        return []
    calculation = max(task.calculations, key=len)
    steps = list(_steps_of(calculation))
    if not 0 < len(steps) <= MOST_STEPS or any(each.answer == task.answer for each in steps):
        return []
    return [replace(steps[0], text=f"You need {calculation}. {steps[0].text}"), *steps[1:]]


def twin_of(question: Question, seed: int) -> Task | None:
    """The question with other numbers, whose solution does not give this seed's answer away."""
    task = question.draw(seed)
    if question.is_fixed or isinstance(task, Function):
        return None
    numbers = (seed + FAR_ON + count * MOST_LOOKS for count in range(MOST_TWINS))
    twins = (question.draw(question.fair_seed(number)) for number in numbers)
    return next((twin for twin in twins if not _answers(twin) & _answers(task)), None)


def _answers(task: Task) -> set[str]:
    """Among parts, a pick has too few options to differ every time."""
    if isinstance(task, Parts):
        parts = (part for part in task.parts if not isinstance(part, Choice))
        return {task.asked().setting, *(part.key for part in parts)} - {""}
    return {task.asked().setting, task.answer if isinstance(task, Choice) else task.key}


def _counts_in(task: Number) -> tuple[int, int] | None:
    """The top and the bottom, before cancelling, of a probability that is found by counting.

    The solution must state the bottom as a count of its own, and not only within a fraction.
    """
    if task.kind != "probability" or re.search(NOT_ONLY_COUNTING, task.solution):
        return None
    text = task.solution.replace(" ÷ ", "/")
    written = list(zip(*tops_and_bottoms(re.sub(r",(?=\d)", "", text)), strict=True))
    if any(top != task.answer * bottom for top, bottom in written):
        return None  # it is worked out from other fractions
    terms = map(compact, TERM.findall(re.sub(rf"\)/{DIGITS}", ")", text)))
    counts = [int(term) for term in terms if term.isdigit()]
    pairs = [*written, *permutations(counts, 2)]
    equal = [(top, bottom) for top, bottom in pairs if 0 < top == task.answer * bottom < bottom]
    return max(equal) if equal and max(equal)[1] in counts else None


def _counting(top: int, bottom: int, solution: str) -> Steps:
    why_bottom = _reason_for(bottom, solution) or f"It is out of {bottom:,}"
    yield Number(
        text="The answer is one count out of another. Out of how many is it?",
        answer=bottom,
        kind="number",
        solution=f"{why_bottom}. That is the bottom of the fraction.",
    )
    why_top = _reason_for(top, solution) or f"The count is {top:,}"
    yield Number(
        text=f"How many of those {bottom:,} give what the question asks for?",
        answer=top,
        kind="number",
        solution=f"{why_top}. That is the top of the fraction.",
    )


def _reason_for(count: int, solution: str) -> str:
    """The sentence that arrives at this count and goes no further, if the solution has one."""
    sentences = (each.rstrip(".") for each in re.split(SENTENCE_END, solution))
    return next((s for s in sentences if re.fullmatch(rf"[^/÷]*(=|, so) {count:,}\D*", s)), "")


def _steps_of(calculation: str) -> Steps:
    """Whatever must be worked out first or, if there is nothing, the moves of its one operation."""
    inner = _inner(calculation)
    if len(inner) == 1:
        yield from _steps_of(inner[0])
    for piece in inner:
        yield _step(f"Work out {piece}.", piece)
    for pattern, moves in () if inner else MOVES:
        if re.fullmatch(pattern, compact(calculation)):
            yield from moves(compact(calculation))


def _inner(calculation: str) -> list[str]:
    """The different calculations that its last operation joins."""
    splits = (split_at(signs, calculation) for signs in ("+−", "×÷", "/"))
    pieces = next((split for split in splits if len(split) > 1), [])
    bare = (_unbracketed(piece.removesuffix("^1")) for piece in pieces if piece != "1!")
    return [piece for piece in dict.fromkeys(bare) if not TERM.fullmatch(piece) and value_of(piece)]


def _unbracketed(piece: str) -> str:
    is_one = piece[:1] + piece[-1:] == "()" and value_of(piece[1:-1]) is not None
    return piece[1:-1] if is_one else piece


def _step(text: str, calculation: str, then: str = "") -> Number:
    value = value_of(calculation) or 0
    result = comes_to(value) if re.search("[.%]", calculation) else f"= {shown(value)}"
    solution = f"{calculation} {result.replace('= about', '≈')}. {then}".strip()
    return Number(text=text, answer=value, kind="number", solution=solution)


def _product(words: str, numbers: Sequence[int], then: str = "") -> Number:
    calculation = " × ".join(map(str, numbers))
    return _step(f"{words}: what is {calculation}?", calculation, then)


def _multiplying(text: str) -> Steps:
    tops, bottoms = tops_and_bottoms(text)
    if math.prod(bottoms) <= BY_HAND:
        yield _product("Multiply the tops", tops)
        yield _product("Multiply the bottoms", bottoms, "The first result goes over the second.")


def _raising(text: str) -> Steps:
    base, power = text.split("^")
    again = "*".join([base.strip("()")] * int(power))
    yield from _multiplying(again) if "/" in base else _multiplying_decimals(again)


def _scaling(text: str) -> Steps:
    whole, part = sorted(text.split("*"), key=lambda factor: "/" in factor)
    [top], [bottom] = tops_and_bottoms(part)
    if top > 1 and int(whole) % bottom == 0:
        then = f"You need {top} of those."
        yield _step(f"First find 1/{bottom} of {whole}.", f"{whole} ÷ {bottom}", then)


def _adding(text: str) -> Steps:
    tops, bottoms = tops_and_bottoms(re.sub("^1-", "1/1-", text))
    common = math.lcm(*bottoms)
    if len(set(bottoms) - {1}) > 1:
        yield Number(
            text=f"What is the smallest number that {in_words(map(str, bottoms))} go into?",
            answer=common,
            kind="number",
            solution=f"It is {common}, so that can be the bottom of each fraction. Only the tops "
            "are then added or taken away.",
        )
    for top, bottom in zip(map(abs, tops), bottoms, strict=True):
        if bottom != common:
            written = f"{top}/{bottom}".removesuffix("/1")
            yield _step(
                f"Write {written} with the bottom {common}. What is its top?",
                f"{top} × {common // bottom}",
                f"So {written} is {top * common // bottom}/{common}.",
            )


def _multiplying_decimals(text: str) -> Steps:
    digits = [int(factor.replace(".", "")) for factor in text.split("*")]
    places = sum(map(len, re.findall(r"\.(\d+)", text)))
    if math.prod(digits) > BY_HAND:
        return
    yield _product("Leave out the decimal points", digits)
    yield Number(
        text=f"How many digits in all come after a point in {text.replace('*', ' × ')}?",
        answer=places,
        kind="number",
        solution=f"Counting gives {places}. So divide {math.prod(digits):,} by {10**places:,}.",
    )


def _places(text: str) -> int:
    """The most digits that any of its numbers has after the point."""
    return max(map(len, re.findall(r"\.(\d+)", text)))


def _in_whole_numbers(text: str) -> str:
    """With every number multiplied by the power of ten that makes them all whole."""
    scale = 10 ** _places(text)
    whole = re.sub(DIGITS, lambda number: str(Fraction(number[0]) * scale), text)
    return re.sub("[-+÷]", r" \g<0> ", whole).replace("-", "−")


def _adding_decimals(text: str) -> Steps:
    if pieces := PIECES.get(_places(text)):
        whole, scale = _in_whole_numbers(text), 10 ** _places(text)
        then = f"Those are {pieces}, so divide by {scale:,}."
        yield _step(f"Count in {pieces}: what is {whole}?", whole, then)


def _dividing_decimals(text: str) -> Steps:
    if _places(text) in PIECES:
        scale, (top, bottom) = 10 ** _places(text), text.split("÷")
        words = f"Multiplying both numbers by {scale:,} leaves the answer the same. What is"
        yield _step(f"{words} {top} × {scale}?", f"{top} × {scale}")
        then = f"So you need {_in_whole_numbers(text)}, which you can type as a fraction."
        yield _step(f"What is {bottom} × {scale}?", f"{bottom} × {scale}", then)


MOVES = [
    (rf"{FRACTION}(?:\*{FRACTION})+", _multiplying),
    (rf"(?:\({FRACTION}\)|{DECIMAL})\^[2-5]", _raising),
    (rf"\d+\*{FRACTION}|{FRACTION}\*\d+", _scaling),
    (rf"(?:1(?=-)|{FRACTION})(?:[-+]{FRACTION})+", _adding),
    (rf"(?=.*\.){DIGITS}(?:\*{DIGITS})+", _multiplying_decimals),
    (rf"(?=.*\.){DIGITS}(?:[-+]{DIGITS})+", _adding_decimals),
    (rf"{DIGITS}÷{DECIMAL}", _dividing_decimals),
]
