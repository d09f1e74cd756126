"""What lesson 15 and its exercises both use."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from snapflake.chance import Distribution
from snapflake.exercises import (
    Table,
    mistakes,
)

HALF = Fraction(1, 2)

LEFT_OUT_THE_PRIOR = mistakes.named("left-out-the-prior", "Left the prior out of an update")
STOPPED_AT_THE_PRODUCT = mistakes.named(
    "stopped-at-the-product", "Did not divide prior × likelihood by the total"
)
ONE_CLUE_ONLY = mistakes.named("one-clue-only", "Used only one of the clues")

IGNORED_THE_CHOOSER = mistakes.named(
    "ignored-the-chooser", "Ignored how the thing that was seen was chosen"
)


def bayes_table(
    heading: str, prior: Distribution, likelihood: Mapping[Any, Fraction], **details: Any
) -> Table:
    """A column for each hypothesis. A slip in one row is followed through the next."""
    posterior = prior.updated(likelihood)
    rows: dict[str, list[Fraction]] = {
        "Prior": [prior[each] for each in prior],
        "Likelihood": [likelihood[each] for each in prior],
        "Product": [prior[each] * likelihood[each] for each in prior],
        "Posterior": [posterior[each] for each in prior],
    }
    total = " + ".join(f"[Product, {each}]" for each in prior)
    follows = {}
    for each in prior:
        follows[f"Product, {each}"] = f"[Prior, {each}] × [Likelihood, {each}]"
        follows[f"Posterior, {each}"] = f"[Product, {each}] / ({total})"
    return Table(columns=[heading, *prior], rows=rows, follows=follows, **details)
