"""A made-up class with made-up answers, for trying the desk. No real pupil is in it."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import islice, product

from snapflake.chance.seeds import StableRandom, seeded
from snapflake.classroom.classes.cabinet import Cabinet, SchoolClass
from snapflake.classroom.classes.dealing import set_work
from snapflake.classroom.classes.plan import Plan
from snapflake.classroom.classes.review import points_with
from snapflake.classroom.homework import choosing
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.homework.register import Member
from snapflake.classroom.sheets import csv_bytes
from snapflake.exercises import Explanation, Number
from snapflake.exercises.kinds.task import Task

NAME = "Example (made up)"
FIRST_NAMES = "Ada Bo Cleo Dag Elif Finn Gita Hugo Ines Jon Kim Lo Mira Nils Omar Pia Rui Sara"
TREES = "Alder Birch Cedar Elm Fir Hazel Larch Maple Oak Pine Rowan Spruce Teak Willow Yew Ash Bay"
EXPLANATIONS = (
    "Because it is random, so anything can happen.",
    "It evens out in the long run, but a few goes can be a long way off.",
    "You have to count all the ways that it can happen, not just one.",
)
UNCLEAR = ("no idea", "quite likely")


def example_class(
    cabinet: Cabinet, pupils: int = 18, sets: int = 5, questions: int = 6
) -> SchoolClass:
    """One set a week, through the lessons in turn. Only the newest still needs reviewing."""
    firsts, trees = FIRST_NAMES.split(), TREES.split()
    pairs = product(range(len(trees)), enumerate(firsts))
    names = (f"{first} {trees[(place + turn) % len(trees)]}" for turn, (place, first) in pairs)
    school_class = cabinet.new_class(NAME, list(map(Member, islice(names, pupils))))
    lessons = sorted({each.lesson for each in choosing.on_offer() if each.lesson})
    for week in range(sets):
        plan = _plan(lessons[week % len(lessons)], questions)
        day = date.today() - timedelta(weeks=sets - week)
        entry = set_work(school_class, plan, seed=week, day=day)
        marking = entry.marking()
        marking.take_in(_form(marking, seeded(week, "example")), "made-up answers.csv")
        if week < sets - 1:
            _review(marking)
        entry.record()
    return school_class


def _plan(lesson: int, size: int) -> Plan:
    """Mostly numbers, and one explanation."""
    own = choosing.choose([str(lesson)])
    so_far = [each for each in choosing.on_offer() if (each.lesson or 0) <= lesson]
    written = [each for each in so_far if isinstance(each.draw(), Explanation)][-1:]
    others = sorted(own, key=lambda each: not isinstance(each.draw(), Number))
    return Plan([each for each in others if each not in written][: size - len(written)] + written)


def _form(marking: Marking, rng: StableRandom) -> bytes:
    """Each pupil has a skill of their own, and now and then hands nothing in."""
    rows = [["code", *(f"Q{n}" for n in range(1, len(marking.assignment.topics) + 1))]]
    for pupil, tasks in marking.assignment.tasks.items():
        skill = 40 + seeded(0, pupil.code).below(60)
        if rng.below(9):
            rows.append([pupil.code, *(_answer(task, skill, rng) for task in tasks)])
    return csv_bytes(rows)


def _answer(task: Task, skill: int, rng: StableRandom) -> str:
    if isinstance(task, Explanation):
        return str(rng.choice(EXPLANATIONS))
    if rng.below(100) < skill:
        return task.key.partition(" ≈ ")[0]
    if isinstance(task, Number) and task.mistakes and rng.below(10):
        return str(rng.choice(task.mistakes).value)
    return str(rng.choice(["", *UNCLEAR]))


def _review(marking: Marking) -> None:
    places = defaultdict(list)
    for mark in marking.marks.waiting:
        is_sound = mark.typed in EXPLANATIONS[1:]
        places[points_with(mark.judged, float(is_sound))].append(mark.place)
    for points, own in places.items():
        marking.decide(own, points)
