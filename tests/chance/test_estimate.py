import sys

import pytest
from scipy import stats

from snapflake.chance import Estimate, pick_seed, seeded


@pytest.mark.parametrize(("hits", "count"), [(0, 10), (1, 10), (10, 10), (520, 1_000)])
@pytest.mark.parametrize("level", [0.8, 0.95])
def test_a_proportion_has_wilsons_interval(hits, count, level):
    ours = Estimate.proportion(hits, count, level)
    theirs = stats.binomtest(hits, count).proportion_ci(level, "wilson")
    assert (ours.low, ours.high) == pytest.approx(theirs, abs=1e-12)


def test_a_mean_has_the_t_interval():
    values = [3, 9, 4, 4, 12]
    ours = Estimate.mean(values)
    assert (ours.low, ours.high) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval()
    )


def test_a_ratio_is_of_totals_and_with_equal_bottoms_is_a_mean():
    assert Estimate.ratio([1, 9], [1, 99]).value == 0.1
    ratio, mean = Estimate.ratio([3, 9, 4], [2, 2, 2]), Estimate.mean([1.5, 4.5, 2])
    assert (ratio.low, ratio.high) == pytest.approx((mean.low, mean.high))


def test_it_shows_its_count_and_interval():
    poll = Estimate.proportion(520, 1_000, label="<Yes>", unit="games", unfinished=3)
    evidence = "(520 of 1,000 games, 3 unfinished; 95 % interval 48.9 % to 55.1 %)"
    assert repr(poll) == f"<Yes>: 52.0 % {evidence}"
    assert poll._repr_html_() == f"&lt;Yes&gt;: <strong>52.0 %</strong> {evidence}"
    assert "unknown from one trial" in repr(Estimate.mean([4]))


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Estimate.proportion(11, 10), "from 0 to 10, not 11"),
        (lambda: Estimate.proportion(1, 10, level=95), "such as 0.95"),
        (lambda: Estimate.mean([]), "at least one number"),
        (lambda: Estimate.mean([1, None]), "none missing"),
        (lambda: Estimate.ratio([1], [0]), "total over 0"),
        (lambda: pick_seed("today"), "seed must be a whole number"),
    ],
)
def test_a_refusal_names_the_cause(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


@pytest.mark.parametrize("method", ["choice", "randint", "randrange", "sample", "shuffle"])
def test_no_draw_is_left_to_pythons_own_changing_code(method):
    assert method in vars(type(seeded(1)))


def test_a_seed_means_the_same_on_every_python():
    rng = seeded(1)
    drawn = rng.shuffled("ABCDE"), rng.choice("ABCDE"), rng.randint(1, 6), rng.sample(range(9), 3)
    assert drawn == (("C", "E", "D", "A", "B"), "C", 4, [1, 0, 8])


@pytest.mark.parametrize(
    "draw", [lambda rng: rng.shuffled("ABCD"), lambda rng: rng.sample("ABCD", 3)]
)
def test_every_order_is_equally_likely(draw):
    rng = seeded(1)
    orders = ["".join(draw(rng)) for _ in range(24_000)]
    counts = [orders.count(order) for order in set(orders)]
    assert len(counts) == 24
    assert stats.chisquare(counts).pvalue > 0.001


@pytest.mark.parametrize("count", [2, 3, 10, 41, 500, 100_000])
@pytest.mark.parametrize("level", [0.5, 0.95, 0.999])
def test_the_t_interval_is_scipys_but_needs_no_scipy(count, level, monkeypatch):
    """A lesson's web page plays tournaments, and has only NumPy."""
    values = [number % 7 for number in range(count)]
    reach = stats.t.ppf((1 + level) / 2, count - 1) * stats.sem(values)
    for name in [name for name in sys.modules if name.startswith("scipy")]:
        monkeypatch.setitem(sys.modules, name, None)
    mean = Estimate.mean(values, level)
    assert mean.high - mean.value == pytest.approx(reach, rel=1e-6)
