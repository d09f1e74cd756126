"""Lab 7: other answers to its exercises, and a second method for each number in its prose."""

from collections import Counter
from statistics import NormalDist

import nbformat
import numpy as np
import pytest

from snapflake import snap
from snapflake.chance import riffles, seeded
from tests.labs.every_lab import EveryLab
from tests.labs.working import Lab
from tests.lessons.checks.lesson_16 import mean_pairs

POOL = "pool = np.concatenate([first, second])\n"
GAPS = "return np.array([gap({}, {}) for _ in range(times)])"
TOTALS = """
def totals(scores):
    return sum(np.random.default_rng(deal).choice(scores, 10_000) for deal in range(deals))
"""
SUMS = """
fair_total, suspect_total = (np.polynomial.polynomial.polypow(p, deals) for p in (fair, suspect))
limit = np.searchsorted(np.cumsum(fair_total), 0.95)
"""


def exact_p_value(first, second):
    """Counts every way to choose the first tally from the pool, by its size and its sum."""
    ways = Counter({(0, 0): 1})
    for count in [*first, *second]:
        ways += {(size + 1, total + count): n for (size, total), n in ways.items()}
    sums = Counter({total: n for (size, total), n in ways.items() if size == len(first)})
    return sum(n for total, n in sums.items() if total >= sum(first)) / sums.total()


def power_of_pairs(times, deals):
    """By the normal curve, from the exact means. The fair variance is nearly right for both."""
    shift = (mean_pairs(times) - 3) * (deals / snap.odds.equal_neighbours().variance()) ** 0.5
    return NormalDist().cdf(shift - NormalDist().inv_cdf(0.95))


class TestLab(EveryLab):
    number = 7
    right = {
        "gap": ["return sum(first) / len(first) - np.mean(second)"],
        "relabel": [POOL + "rng.shuffle(pool)\nreturn np.split(pool, [len(first)])"],
        "p_value": ["return np.mean(np.append(by_luck, seen) >= seen)"],
        "bootstrap": [
            "means = [rng.choice(t, (times, len(t))).mean(axis=1) for t in (first, second)]\n"
            "return means[0] - means[1]"
        ],
        "count_pairs": ["return (np.diff(decks // 4) == 0).sum(axis=1)"],
        "power": [TOTALS + "return (totals(suspect) > np.sort(totals(fair))[9500]).mean()"],
        "count_in_order": [
            "rows = decks.tolist()\n"
            "return np.array([sum(r.index(c) > r.index(c - 1) for c in r if c) for r in rows])"
        ],
        "exact_power": [SUMS + "return 1 - np.cumsum(suspect_total)[limit]"],
    }
    wrong = {
        "gap": [
            ("return first.sum() - second.sum()", "differ in length"),
            ("return abs(first.mean() - second.mean())", "Keep the sign"),
        ],
        "relabel": [
            ("rng.permutation(first)", "`return` missing"),
            ("return rng.permutation(first), rng.permutation(second)", "Pool before"),
            (POOL + "return rng.choice(pool, len(first)), rng.choice(pool, len(second))", "once"),
            (POOL + "return np.array_split(rng.permutation(pool), 2)", "The sizes"),
        ],
        "p_value": [
            ("return (np.sum(by_luck >= seen) + 1) / len(by_luck)", "one more try"),
            ("return np.mean(by_luck >= seen)", "our own labelling"),
            ("return (np.sum(by_luck > seen) + 1) / (len(by_luck) + 1)", "A tie"),
            ("return (np.sum(abs(by_luck) >= seen) + 1) / (len(by_luck) + 1)", "high side"),
        ],
        "bootstrap": [
            ("return np.array([gap(*relabel(first, second)) for _ in range(times)])", "not pool"),
            (GAPS.format("rng.permutation(first)", "rng.permutation(second)"), "each count back"),
            (GAPS.format("first", "rng.choice(second, len(second))"), "both tallies"),
            (
                GAPS.format("rng.choice(first, len(first))", "rng.choice(second, len(first))"),
                "their own sizes",
            ),
        ],
        "count_pairs": [
            ("return (np.diff(decks) == 0).sum(axis=1)", "share a rank"),
            ("return (np.diff(decks % 13) == 0).sum(axis=1)", "share a rank"),
            ("return (np.diff(decks) == 1).sum(axis=1)", "expected 6"),
        ],
        "power": [
            (
                TOTALS + "return np.mean(totals(suspect) > np.percentile(totals(fair), 0.95))",
                "not 0.95",
            ),
            (
                TOTALS + "return np.mean(totals(suspect) >= np.percentile(totals(fair), 95))",
                "equals",
            ),
            (TOTALS + "return np.mean(totals(suspect) > np.quantile(totals(fair), 0.9))", "95th"),
            (TOTALS + "return np.mean(totals(suspect) > totals(fair))", "5 tosses"),
            ("return np.mean(suspect > np.percentile(fair, 95))", "5 tosses"),
        ],
        "count_in_order": [
            ("return (np.diff(decks) > 0).sum(axis=1)", "compares neighbours"),
            ("return (np.diff(decks.argsort(axis=1)) < 0).sum(axis=1)", "expected 2"),
        ],
        "exact_power": [
            (SUMS + "return suspect_total[limit:].sum()", "only equals"),
            (SUMS + "return fair_total[limit + 1 :].sum()", "five heads"),
            (SUMS + "return suspect_total[: limit + 1].sum()", "five heads"),
        ],
    }

    def test_the_made_up_tallies_say_so_and_have_the_p_value_in_the_prose(self, lab):
        assert lab["SOURCE"] == "Made-up tallies" and lab.says("**made up**")
        exact = exact_p_value(lab["riffled"], lab["washed"])
        assert round(exact, 2) == 0.02 and lab.says("a p-value of about 0.02")
        assert lab["p_value"](lab["seen"], lab["by_luck"]) == pytest.approx(exact, abs=0.006)
        assert lab["theirs"].pvalue == pytest.approx(exact, abs=0.006)

    def test_the_bootstrap_interval_is_near_the_normal_one(self, lab):
        error = sum(lab[name].var() / len(lab[name]) for name in ("riffled", "washed")) ** 0.5
        normal = [lab["seen"] - 1.96 * error, lab["seen"] + 1.96 * error]
        assert [lab["low"], lab["high"]] == pytest.approx(normal, abs=0.2)

    def test_a_readers_own_tallies_take_their_place(self, path, lab, tmp_path):
        mine = {"riffled": [2, 14, 0, 3, 1, 2, 2], "washed": [4, 3, 3, 5]}
        notebook = nbformat.read(path, 4)
        sources = [cell.source for cell in notebook.cells]
        [tallies] = [cell for cell in notebook.cells if cell.source.startswith("SOURCE")]
        tallies.source = "SOURCE = 'Mine'" + "".join(f"\n{k} = np.array({mine[k]})" for k in mine)
        [end] = [n for n, source in enumerate(sources) if source.startswith("## Would we catch")]
        del notebook.cells[end:]  # the rest uses no tallies
        nbformat.write(notebook, tmp_path / path.name)

        own = Lab(tmp_path / path.name)
        assert own.complaints == [] and own["low"] < 0 < own["high"]
        p_value = own["p_value"](own["seen"], own["by_luck"])
        assert p_value == pytest.approx(exact_p_value(*mine.values()), abs=0.02)

    def test_the_die_makes_the_same_decks_as_riffles_one_by_one(self, lab):
        rng, decks = seeded(1), []
        for _ in range(2000):
            deck = range(52)
            for _ in range(4):
                deck = riffles.riffle(deck, rng)
            decks.append(deck)
        in_order = lab["count_in_order"](np.array(decks))
        assert list(in_order) == [52 - riffles.rising_sequences(deck) for deck in decks]
        assert in_order.mean() == pytest.approx(lab["count_in_order"](lab["after"][4]).mean(), 0.01)
        for times, pairs in lab["pairs_after"].items():
            assert pairs.mean() == pytest.approx(mean_pairs(times), abs=0.04)

    def test_the_power_of_counting_pairs(self, lab):
        def simulated(times, deals):
            return lab["power"](lab["fair_pairs"], lab["pairs_after"][times], deals)

        assert min(simulated(3, 10), power_of_pairs(3, 10)) > 0.92
        assert min(simulated(4, 100), power_of_pairs(4, 100)) > 0.75
        assert [simulated(5, 100), power_of_pairs(5, 100)] == pytest.approx([0.15] * 2, abs=0.05)
        assert lab.says("only about 15 %")
        assert lab.says(f"the exact mean is {mean_pairs(7):.4f} pairs")
        assert round(lab["fair_pairs"].std(), 1) == 1.7 and lab.says("one deal is 1.7")
        assert round((2.5 * 1.7 / 0.0067) ** 2, -5) == 400_000 and lab.says("two and a half times")
        assert power_of_pairs(7, 350_000) < 0.8 < power_of_pairs(7, 450_000)
        assert lab.says("some 400,000")

    def test_the_power_of_counting_cards_in_order(self, lab):
        misses = np.abs(np.subtract(lab["by_order"], lab["exact"]))
        assert np.sum(misses > 0.03) <= 4  # where the simulated limit is one away, as the lab says
        assert lab["exact"][9] == pytest.approx(5 / 6, abs=0.005) and lab.says("five times out of")
        assert lab["power"](lab["fair_order"], lab["order_after"][5], 1) > 0.93
        assert lab["fair_chances"][30:].sum() < 0.03 and lab.says("less than 3 % of the time")
        assert np.mean(lab["fair_order"] >= 30) == pytest.approx(0.027, abs=0.004)
        assert round(lab["exact"][0], 2) == 0.14 and lab.says("only 14 % of the time")
        assert np.mean(lab["order_after"][7] >= 30) == pytest.approx(0.14, abs=0.01)
        assert round(lab["chances_after"][5][30:].sum(), 2) == 0.95 and lab.says("it is 95 %")
