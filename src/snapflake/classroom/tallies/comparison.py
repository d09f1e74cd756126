"""What the test by simulation finds: how often chance alone strays as far as a class did."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

Bands = Mapping[str, tuple[int, int]]  # for each event, its lowest and highest usual count


class Stage(NamedTuple):
    """The bands for the first so many groups together."""

    groups: int
    bands: Bands


@dataclass(frozen=True)
class Comparison:
    """A real class among simulated ones. The counts are of simulated classes."""

    classes: int
    as_far: int  # whose pooled counts are at least as far from the expected ones
    as_close: int  # whose groups, all told, are at least as close to them
    worst_as_far: tuple[int, ...]  # for each group: whose worst group is at least as far out
    bands: Mapping[int, Bands]  # for one group, by its trials
    stages: tuple[Stage, ...]

    def p_value(self, count: int) -> float:
        """The real class counts as one more, so that a false alarm is never likelier than said."""
        return (count + 1) / (self.classes + 1)
