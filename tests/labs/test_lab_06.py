"""Lab 6: other answers to its exercises, and a second method for each number in its prose."""

from fractions import Fraction
from math import exp, factorial

import numpy as np
import pytest

from snapflake import snap
from tests.labs.every_lab import EveryLab

BINS = "seen, due = observed(counts, low, high), expected(model, deals, low, high)\n"
BY_SERIES = "sum((-1) ** j / math.factorial(j) for j in range(cards - k + 1))"


def poisson(k, mean):
    return exp(-mean) * mean**k / factorial(k)


class TestLab(EveryLab):
    number = 6
    right = {
        "fit_poisson": ["return stats.poisson(mu=sum(counts) / len(counts))"],
        "observed": [
            "between = [sum(counts == k) for k in range(low + 1, high)]\n"
            "return np.array([sum(counts <= low), *between, sum(counts >= high)])"
        ],
        "expected": ["return deals * np.diff([0, *model.cdf(range(low, high)), 1])"],
        "poisson_p_value": [BINS + "return stats.chisquare(seen, due, ddof=1).pvalue"],
        "dispersion": ["return pd.Series(counts).var() / np.mean(counts)"],
        "waits_in": [
            "at = [flip for flip, snaps in enumerate(stream) if snaps]\n"
            "return np.array(at[1:]) - at[:-1]"
        ],
        "exponential": ["return stats.expon(0, 1 / rate)"],
        "exactly": [f"return {BY_SERIES} / math.factorial(k)"],
    }
    wrong = {
        "fit_poisson": [
            ("return counts.mean()", "Expected a distribution"),
            ("return stats.poisson(np.median(counts))", "expected 2"),
        ],
        "observed": [
            ("return np.bincount(np.clip(counts, low, high))", "not for 0"),
            ("return np.array([sum(counts == k) for k in range(low, high + 1)])", "end bins"),
            ("return np.unique(np.clip(counts, low, high), return_counts=True)[1]", "length 4"),
            ("return np.bincount(np.clip(counts, low, high) - low)", "Keep empty bins"),
        ],
        "expected": [
            ("return deals * model.pmf(range(low, high + 1))", "Pool the ends"),
            (
                "between = model.pmf(range(low + 1, high))\n"
                "return deals * np.array([model.cdf(low), *between, model.sf(high)])",
                "leaves out 4 itself",
            ),
            ("return np.diff([0, *model.cdf(range(low, high)), 1])", "expected 6"),
        ],
        "poisson_p_value": [
            (BINS + "return stats.chisquare(seen, due).pvalue", "costs a degree"),
            (BINS + "return stats.chisquare(seen, due).statistic", "That is the misfit"),
            (BINS + "return 1 - stats.chisquare(seen, due, ddof=1).pvalue", "smaller misfit"),
            (BINS + "return stats.chisquare(due, seen, ddof=1).pvalue", "expected 0.159"),
        ],
        "dispersion": [
            ("return counts.std() / counts.mean()", "square"),
            ("return counts.mean() / counts.var()", "expected 1.8"),
        ],
        "waits_in": [
            ("return np.diff(np.flatnonzero(stream)) - 1", "Count the flip that snaps"),
            ("return np.diff(np.flatnonzero(stream), prepend=-1)", "Start at the first snap"),
        ],
        "exponential": [
            ("return stats.expon(rate)", "only shifts"),
            ("return stats.expon(1 / rate)", "only shifts"),
            ("return stats.expon(scale=rate)", "is the mean"),
        ],
        "exactly": [
            ("return stats.binom(cards, 1 / cards).pmf(k)", "231 and 312"),
            (f"return {BY_SERIES} / math.perm(cards, k)", "Any of the three"),
            ("return math.comb(cards, k) / math.perm(cards, k)", "231 and 312"),
        ],
    }

    def test_evenings_pass_and_many_deals_fail(self, lab):
        assert lab["passed"] >= 85 and lab["poisson_p_value"](lab["many"]) < 1e-50
        by_hand = lab["snapped"].sum(axis=1)  # dealt by the lab, and not by the library
        assert lab["poisson_p_value"](by_hand) < 0.01
        assert lab["dispersion"](by_hand) == pytest.approx(0.88, abs=0.06)

    def test_the_p_value_is_honest_on_counts_that_are_poisson(self, lab):
        samples = np.random.default_rng(1).poisson(6.77, (400, 200))
        alarms = np.mean([lab["poisson_p_value"](counts) < 0.05 for counts in samples])
        assert 0.02 < alarms < 0.09

    def test_where_the_bars_miss(self, lab):
        misses = [np.mean(lab["many"] == k) - poisson(k, 88 / 13) for k in range(18)]
        assert max(map(abs, misses)) == pytest.approx(0.01, abs=0.004)
        assert lab.says("much more than 0.01")
        assert min(misses[6:9]) > 0 > max(misses[1:4] + misses[12:15])
        assert round(88 / 13 / 52, 2) == round(lab["chance"], 2) == 0.13 and lab.says("about 0.13")

    def test_independent_flips_are_a_little_steadier_than_real_ones(self, lab):
        real = snap.straight_deals(400_000, seed=1, progress=False)
        spread = lab["dispersion"](real.call_only + real.pair_only + real.both)
        assert 0.005 < spread - (1 - 88 / 13 / 52) < 0.025 and lab.says("by a little more")

    def test_the_geometric_fits_the_waits_better(self, lab):
        over_ten, p = np.mean(lab["waits"] > 10), 88 / 13 / 52
        assert abs(over_ten - (1 - p) ** 10) < 0.01 < exp(-10 * p) - over_ten
        assert np.mean(lab["waits"] ** 2) / lab["waits"].mean() ** 2 == pytest.approx(1.87, abs=0.1)
        assert lab.says("nearly twice")

    def test_only_the_single_suit_can_pass(self, lab):
        for copies, counts in lab["by_copies"].items():
            assert (lab["poisson_p_value"](counts) > 1e-4) == (copies == 1)
        spread = [lab["dispersion"](lab["by_copies"][copies]) for copies in (1, 2, 16)]
        assert spread == sorted(spread, reverse=True)
        per_flip = [counts.mean() / (13 * copies) for copies, counts in lab["by_copies"].items()]
        assert per_flip == sorted(per_flip) and lab.says("chance of a snap grows")

    def test_one_suit_against_inclusion_and_exclusion(self, lab):
        exact = snap.odds.call_matches(copies=1)
        assert [lab["exactly"](k, 13) for k in range(14)] == pytest.approx(
            [float(exact[k]) for k in range(14)], abs=1e-15
        )
        assert max(abs(float(exact[k]) - poisson(k, 1)) for k in range(30)) < 1e-7
        assert lab.says("as much as 0.0000001")
        assert 0.01 < poisson(0, 1) - (12 / 13) ** 13 < 0.1 and lab.says("second decimal place")

        put_back = 13 * 12 * (Fraction(1, 13 * 12) - Fraction(1, 13**2))
        assert put_back == Fraction(1, 13) and exact.variance() == Fraction(12, 13) + put_back
