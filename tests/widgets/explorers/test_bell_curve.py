"""The bell's bars and figures, against counting."""

import re
from itertools import product
from math import comb, exp, pi, sqrt

import pytest

from snapflake.widgets.explorers import BellCurve
from tests.widgets.explorers.reading import Picture, said


@pytest.mark.parametrize("view", ["total", "mean"])
def test_the_bars_are_the_shares_of_all_the_rolls(view):
    totals = [sum(roll) for roll in product(range(1, 7), repeat=3)]
    shares = [totals.count(total) / len(totals) for total in range(3, 19)]
    assert Picture(BellCurve("roll", 3, view).html).bars() == pytest.approx(shares, abs=0.001)


@pytest.mark.parametrize(("view", "mean", "spread"), [("total", 68, 8), ("mean", 4, 0.471)])
def test_the_centre_and_spread_of_seventeen_deals(view, mean, spread):
    bell = BellCurve("deal", 17, view)
    assert (said(bell, "value of #"), said(bell, "deviation of #")) == (mean, spread)
    assert sum(Picture(bell.html).bars()) == pytest.approx(1, abs=0.01)


def test_thirty_tickets_are_far_from_a_bell():
    mean, variance = 30 * 0.02, 30 * 0.02 * 0.98
    bars = [comb(30, k) * 0.02**k * 0.98 ** (30 - k) for k in range(31)]
    curve = [exp(-((k - mean) ** 2) / 2 / variance) / sqrt(2 * pi * variance) for k in range(31)]
    miss = max(abs(bar - height) for bar, height in zip(bars, curve, strict=True)) / max(bars)
    assert said(BellCurve("ticket", 30, curve=True), "miss is #") == round(100 * miss, 1)


@pytest.mark.parametrize("curve", [False, True])
def test_no_probability_on_the_axis_is_over_a_hundred_percent(curve):
    marks = re.findall(r">(\d+)\s%</text>", BellCurve("ticket", 1, curve=curve).html)
    assert max(map(int, marks)) == 100
