"""Mistakes worth a name. Questions share the names, so a class's report can add them up."""

from typing import Any, NamedTuple


class Mistake(NamedTuple):
    """A wrong answer (a number, an option or a function), its name, and what to say to it."""

    value: Any
    name: str
    reply: str = ""


EQUALLY_LIKELY = "Took all outcomes as equally likely"
CARD_IS_GONE = "Forgot that the card is gone"
OVERLAP_TWICE = "Counted the overlap twice"
ADDED_CHANCES = "Added repeated chances"
COMPLEMENT = "Gave the complement"
ONE_ORDER = "Counted one order only"
CONDITION_TURNED = "Turned the condition round"
LATER_TELLS_NOTHING = "Thought that a later card cannot tell about an earlier one"
SMALL_SAMPLE = "Expected a small sample to look like the theory"

ODDS_FOR_PROBABILITY = "Gave the odds, not the probability"
WRONG_TOTAL = "Divided by the wrong total"
MISSED_OUTCOMES = "Left out some of the outcomes"
THEORY_FOR_DATA = "Gave the theory, not the data"
UNWEIGHTED = "Averaged without weights"
PROBABILITY_FOR_COUNT = "Gave a probability, not a count"
IT_IS_DUE = "Thought that a result was due"
IGNORED_CONDITION = "Ignored what is known"
ASSUMED_INDEPENDENT = "Multiplied chances that are not independent"
DISJOINT_FOR_INDEPENDENT = "Mixed up independent and disjoint"
OFF_BY_ONE = "Counted one too many or too few"
EXTRA_OUTCOMES = "Counted outcomes that do not belong"
ORDER_COUNTED = "Counted order where it does not matter"
WRONG_SPREAD = "Gave another measure of spread"
NO_SQUARE_ROOT = "Forgot the square root law"
DROPPED_UNFINISHED = "Dropped or cut short the unfinished trials"
