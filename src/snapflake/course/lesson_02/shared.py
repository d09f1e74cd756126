"""What lesson 2 and its exercises both use."""

from fractions import Fraction

from snapflake import snap
from snapflake._support.wording import rounded
from snapflake.exercises import Number, mistakes

CALL_MATCH, PAIR = {"call_only", "both"}, {"pair_only", "both"}

FLIP = snap.odds.one_flip()
CALL_CHANCE, PAIR_CHANCE = FLIP.probability(CALL_MATCH), FLIP.probability(PAIR)

AND_FOR_OR = mistakes.named("and-for-or", "Mixed up “and” and “or”")


def count(text: str, answer: int, working: str = "") -> Number:
    """A smaller step that asks how many."""
    solution = f"{working} = {answer}." if working else f"Counting them gives {answer}."
    return Number(text=text, answer=answer, kind="number", solution=solution, calculation=working)


def decimal(value: Fraction) -> str:
    """Every digit of a short decimal, such as 0.1275."""
    return rounded(value, 6)
