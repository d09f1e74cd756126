"""Lab 5: other answers to its exercises, and a second method for each number in its prose."""

from functools import cache
from math import sqrt

import numpy as np
import pytest

from snapflake import snap
from tests.labs.every_lab import EveryLab

QUIET = 0.000749980266  # from a separate, exact count
STAGES = """
decks, shares = shuffled(deck, deals), []
for flips in {stages}:
    still = is_quiet(decks[:, :flips])
    shares.append(still.mean())
    if not still.any():
        return 0
    decks = {bred}
return {answer}
"""


def by_stages(
    stages="4 * np.arange(1, len(deck) // 4 + 1)",
    bred="offspring(decks[still], flips, deals)",
    answer="np.prod(shares)",
):
    return STAGES.format(stages=stages, bred=bred, answer=answer)


@cache
def exactly_quiet(left, top=None, flip=0):
    """The probability of no snap, card by card, with so many of each rank left."""
    if not any(left):
        return 1
    return sum(
        copies * exactly_quiet((*left[:rank], copies - 1, *left[rank + 1 :]), rank, flip + 1)
        for rank, copies in enumerate(left)
        if copies and rank not in (top, flip % 13)
    ) / sum(left)


class TestLab(EveryLab):
    number = 5
    right = {
        "calls": ["return np.resize(np.arange(1, 14), flips)"],
        "shuffled": [
            "return deck[rng.random((deals, len(deck))).argsort(axis=1)]",
            "return np.array([np.random.default_rng(n).permutation(deck) for n in range(deals)])",
        ],
        "call_matches": ["return np.count_nonzero(decks == calls(len(decks[0])), axis=-1)"],
        "pairs": ["return (np.diff(decks) == 0).sum(1)"],
        "typical_error": [
            "return np.std([part.mean() for part in np.split(hits, len(hits) // size)], ddof=1)"
        ],
        "deals_needed": ["return int(np.ceil(p * (1 - p) / (relative_error * p) ** 2))"],
        "offspring": [
            "parents = survivors[rng.integers(len(survivors), size=deals)]\n"
            "return np.hstack([parents[:, :flips], rng.permuted(parents[:, flips:], axis=1)])"
        ],
        "by_stages": [by_stages()],
    }
    wrong = {
        "calls": [
            ("return np.arange(flips) % 13", "the ace"),
            ("return np.arange(1, flips + 1) % 13", "expected 13, but got 0"),
            ("return [n % 13 + 1 for n in range(flips)]", "not a list"),
        ],
        "shuffled": [
            ("return rng.permutation(np.tile(deck, (deals, 1)), axis=1)", "each row apart"),
            ("return rng.permuted(np.tile(deck, (deals, 1)))", "once each"),
            ("return rng.choice(deck, (deals, len(deck)))", "once each"),
        ],
        "call_matches": [
            ("return (decks == calls(decks.shape[1])).sum(axis=0)", "for each row"),
            ("return (decks == calls(decks.shape[1])).any(axis=1)", "expected 2"),
            ("return (decks == np.arange(decks.shape[1]) + 1).sum(axis=1)", "27 aces"),
        ],
        "pairs": [
            ("return (decks == np.roll(decks, 1, axis=1)).sum(axis=1)", "no card before it"),
            ("return (decks[1:] == decks[:-1]).sum(axis=1)", "of length 3"),
        ],
        "typical_error": [
            ("return hits.reshape(-1, size).sum(axis=1).std()", "not its count"),
            ("return hits.reshape(size, -1).mean(axis=1).std()", "each row one batch"),
            ("return hits.reshape(-1, size).mean(axis=1).var()", "expected 0.375"),
            ("return hits.std() / size**0.5", "expected 0.375"),
        ],
        "deals_needed": [
            ("return 1 / (p * relative_error**2)", "Keep the 1 - p"),
            ("return p * (1 - p) / relative_error**2", "0.1 of p"),
            ("return (1 - p) / (p * relative_error)", "expected 100"),
            ("return 1 / relative_error**2", "expected 39600"),
        ],
        "offspring": [
            ("return rng.choice(survivors, deals)", "shuffle the rest"),
            ("return rng.permuted(rng.choice(survivors, deals), axis=1)", "Keep the first two"),
            (
                "decks = rng.choice(survivors, deals)\n"
                "decks[:, flips:] = rng.permutation(decks[:, flips:], axis=1)\n"
                "return decks",
                "each row apart",
            ),
        ],
        "by_stages": [
            (by_stages(stages="range(4, len(deck), 4)"), "the last card"),
            ("return is_quiet(shuffled(deck, deals)).mean()", "breed after each"),
            (by_stages(bred="decks[still]"), "breed after each"),
            (by_stages(answer="shares[-1]"), "1 to 8"),
            (by_stages(bred="offspring(decks, flips, deals)"), "1 to 8"),
            (by_stages(stages="range(4, max(len(deck), 5), 4)"), "the last card"),
        ],
    }

    def test_the_values_in_the_last_check_are_exact(self, cells):
        [check] = [cell.source for cell in cells if cell.id == "by_stages-check"]
        assert f"{exactly_quiet((1,) * 8):.3f}," in check
        assert f"{1e6 * exactly_quiet((8,) * 5):.1f}," in check

    def test_the_loop_and_the_arrays_find_the_same_quiet_deals(self, lab):
        starts = lab["sample"][:2000, :20]
        by_loop = [lab["never_snaps"](deck) for deck in starts.tolist()]
        assert any(by_loop) and by_loop == list(lab["is_quiet"](starts))

    def test_over_half_snap_within_six_cards(self, lab):
        assert snap.odds.no_snap_in(6) < 0.5 and lab.says("Over half of the decks snap within six")
        assert lab["is_quiet"](lab["sample"][:, :6]).mean() < 0.5

    def test_the_three_methods_agree_with_the_exact_count(self, lab):
        assert round(1 / QUIET, -1) == 1330 and lab.says("about once in 1,330")
        assert lab["quiet"].mean() == pytest.approx(QUIET, rel=0.15)
        assert lab["staged"].mean() == pytest.approx(QUIET, rel=0.04)
        assert lab["steered"] == pytest.approx(QUIET, rel=0.007)

    def test_the_error_of_a_million(self, lab):
        relative = sqrt((1 - QUIET) / (1e6 * QUIET))
        assert 0.03 < relative < 0.04 and lab.says("between 3 and 4 %")
        assert round(relative / QUIET, -1) == 50 and lab.says("about 50 in the number")
        assert lab["slope"] == pytest.approx(-0.5, abs=0.03)
        assert lab["errors"] == pytest.approx(np.sqrt(QUIET / lab["sizes"]), rel=0.3)

    def test_ten_thousand_decks_by_stages_match_the_million(self, lab):
        """Errors fall as the square root, so runs of 400 decks are five times as far out."""
        runs = np.array([lab["by_stages"](lab["DECK"], 400) for _ in range(300)])
        measured, stage = runs.std() / QUIET / 5, QUIET ** (1 / 13)
        by_theory = sqrt(13 * (1 - stage) / stage / 10_000)
        assert measured == pytest.approx(by_theory, rel=0.17)
        assert round(by_theory, 2) == 0.03 and lab.says("relative error of about 3 %")
        assert by_theory == pytest.approx(sqrt(1 / (1e6 * QUIET)), rel=0.2)
        assert round(stage, 2) == 0.57 and lab.says("a share near 0.57")
        assert 0.008 < by_theory / sqrt(13) < 0.009 and lab.says("under 0.9 %")

    def test_two_decks(self, lab):
        chance = snap.odds.estimate_no_snap_in(104, copies=8, seed=1).value
        assert lab["staged_two"] == pytest.approx(chance, rel=0.2)
        assert round(1e-6 / chance) == 5 and lab.says("once in five million")
        stage = chance ** (1 / 26)
        assert round(sqrt(26 * (1 - stage) / stage / 10_000), 2) == 0.05 and lab.says("about 5 %")
        assert lab["deals_needed"](chance, 0.05) > 2e9 and lab.says("would take billions")
        assert round(1e-6 / QUIET**2, 1) == 1.8 and lab.says("once in 1.8 million")
        assert round(QUIET**2 / chance) == 3 and lab.says("three times as rare")
