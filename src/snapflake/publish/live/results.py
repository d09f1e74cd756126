"""The class's work at one step, pooled."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from snapflake.chance import Estimate
from snapflake.classroom.tallies.pool import Pool, Tally
from snapflake.classroom.tallies.verdict import verdict_on
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.view import View
from snapflake.publish.live.plan import LivePlan, Stop, task_of
from snapflake.publish.live.work import Answer, LiveWork

MOST_MISTAKES = 3
MOST_DEALS = 200  # in one group's tally. More are hard to believe, and slow to test


class Answers(NamedTuple):
    """How many have answered a question and how many rightly, and the first answers' mistakes."""

    given: int
    right_first: int
    right_now: int  # without having been shown
    mistakes: list[tuple[str, int]]


@lru_cache(maxsize=20_000)
def judgement_of(question: str, answer: Answer) -> Judgement:
    return task_of(question, answer.seed).judge(answer.typed)


def first_answers(plan: LivePlan, work: LiveWork) -> dict[str, tuple[str, Judgement]]:
    """For the class's record."""
    answers = {name: work.answer(name) for name in plan.stops}
    return {name: (each.typed, judgement_of(name, each)) for name, each in answers.items() if each}


def answers_to(stop: Stop, works: Sequence[LiveWork]) -> Answers:
    firsts, attempts = [], []
    for work in works:
        if answer := work.answer(stop.name):
            firsts.append(judgement_of(stop.name, answer))
            attempts.append(work.attempt(stop.name))
    mistakes = Counter(name for first in firsts for name in first.mistakes)
    return Answers(
        given=len(firsts),
        right_first=sum(first.verdict != "wrong" for first in firsts),
        right_now=sum(attempt.done for attempt in attempts if attempt),
        mistakes=mistakes.most_common(MOST_MISTAKES),
    )


def writing(stop: Stop, works: Sequence[LiveWork]) -> list[tuple[str, str]]:
    """Each code with what that pupil has saved in words, for the whole question or for a part."""
    texts = []
    for work in works:
        attempt = work.attempt(stop.name)
        whole = View(stop.about.asked(), attempt.typed if attempt else "")
        views = [whole, *(part for _, part in whole.parts())]
        texts += [(work.code, v.boxes[0].entry) for v in views if v.asked.kind == "explanation"]
    return [(code, text) for code, text in texts if text]


def guesses_at(stop: Stop, works: Sequence[LiveWork]) -> list[str]:
    return [guess for work in works if (guess := work.guess(stop.name))]


def number_in(guess: str) -> float:
    """A guess is saved with its unit.

    >>> number_in("1,200.5 cards")
    1200.5
    """
    return float(guess.split()[0].replace(",", "").replace("−", "-"))


def pool_at(stop: Stop, works: Sequence[LiveWork]) -> Pool:
    """The tallies in the order that they came. Each group is named by its sender's code."""
    sent = {work.code: tally for work in works if (tally := work.tally(stop.name))}
    in_order = sorted(sent, key=lambda code: sent[code].time)
    return Pool(stop.about.experiment, tuple(Tally(code, sent[code].counts) for code in in_order))


def doubts_about(pool: Pool) -> dict[str, str]:
    """Why each unlikely tally is so, by its sender's code. The test is the tally board's."""
    experiment = pool.experiment
    most = MOST_DEALS * experiment.trials_per_deal
    tested = tuple(each for each in pool.tallies if experiment.trials(each.counts) <= most)
    too_long = f"That is more than {MOST_DEALS} deals. It is still counted."
    doubts = {each.group: too_long for each in pool.tallies if each not in tested}
    flags = verdict_on(Pool(experiment, tested)).flags
    return doubts | {tested[place].group: why for place, why in flags.items()}


def samples_at(stop: Stop, works: Sequence[LiveWork]) -> list[Estimate]:
    """The smallest first, so that the intervals are seen to narrow."""
    samples = (work.sample(stop.name) for work in works)
    return sorted((each for each in samples if each), key=lambda each: each.count)
