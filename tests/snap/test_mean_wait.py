"""The mean wait for a snap, against every deal of tiny decks and against plain shuffling."""

from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest

from snapflake import snap
from snapflake.snap.batch.steered import estimate_mean_wait
from snapflake.snap.straight import StraightDeal


def first_snaps(decks, ranks):
    """For each row that has a snap, the flip that brings the first."""
    snaps = decks == np.arange(decks.shape[1]) % ranks
    snaps[:, 1:] |= decks[:, 1:] == decks[:, :-1]
    return snaps.argmax(axis=1)[snaps.any(axis=1)] + 1


@pytest.mark.parametrize(("ranks", "copies"), [(2, 1), (2, 3), (3, 2), (4, 2), (5, 1)])
def test_a_tiny_deck_is_exact(ranks, copies):
    waits = first_snaps(np.array([*set(permutations([*range(ranks)] * copies))]), ranks)
    assert snap.odds.mean_wait(ranks, copies) == Fraction(int(waits.sum()), len(waits))


def test_the_estimate_catches_an_exact_answer():
    """One deal in 30 has no snap here, so leaving those in would show."""
    assert snap.odds.mean_wait(3, 2) in estimate_mean_wait(StraightDeal(3, 2), seed=1, deals=20_000)


def test_the_usual_deck():
    wait = snap.odds.mean_wait(seed=1, deals=50_000)
    assert 8.0035 in wait
    assert wait.high - wait.low < 0.01
    decks = np.random.default_rng(1).permuted(np.tile(np.arange(52) % 13, (50_000, 1)), axis=1)
    assert first_snaps(decks, 13).mean() == pytest.approx(wait.value, abs=0.12)
